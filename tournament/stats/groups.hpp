#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tournament/stats/meeting.hpp"

namespace roundrobin {

/// What a rating is worth where sweeps leave the likelihood without a maximum.
enum class Bound : std::uint8_t {
  None,     // an ordinary estimate
  AtLeast,  // only won games tie it to the reference tier
  AtMost,   // only lost games do
  Loose,    // no chain of results orders it against that tier
};

/// Who can be compared with whom.
struct Groups {
  /// A group is linked by games and has a scale of its own. Numbered from 0 by first member.
  std::vector<std::size_t> group;
  /// Within a tier, everyone has scored against everyone, directly or through others. Between
  /// tiers there are only sweeps. A tier is named by its first member.
  std::vector<PlayerId> tier;
  /// Against the reference tier of the group: the anchor's, or else the largest. Where all tiers
  /// are single players, none is the reference.
  std::vector<Bound> bound;
};

Groups find_groups(std::size_t players, const std::vector<Meeting>& meetings,
                   std::optional<PlayerId> anchor);

}  // namespace roundrobin
