#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tournament/stats/meeting.hpp"

namespace roundrobin {

/// What a rating is worth where sweeps leave the likelihood without a maximum.
enum class Bound : std::uint8_t {
  None,     // an ordinary estimate
  AtLeast,  // the true rating may be any amount higher
  AtMost,   // or lower
  Loose,    // or either
};

/// Who can be compared with whom.
struct Groups {
  /// A group is linked by games and has a scale of its own. Numbered from 0 by first member.
  std::vector<std::size_t> group;
  /// Within a tier, everyone has scored against everyone, directly or through others. Between
  /// tiers there are only sweeps. A tier is named by its first member.
  std::vector<PlayerId> tier;
  /// Relative to the anchor, or else to the mean of the group.
  std::vector<Bound> bound;
};

Groups find_groups(std::size_t players, const std::vector<Meeting>& meetings,
                   std::optional<PlayerId> anchor);

}  // namespace roundrobin
