#pragma once

#include <optional>
#include <vector>

#include "tournament/stats/groups.hpp"
#include "tournament/stats/round_scatter.hpp"

namespace roundrobin {

struct Rating {
  Elo elo = 0;
  /// Half the width of the 95% interval; empty for a player without games.
  std::optional<Elo> margin{};
  Bound bound = Bound::None;
  std::size_t group = 0;
};

/// The lead of a player over the next in the standings.
struct Gap {
  PlayerId above = 0;
  PlayerId below = 0;
  Elo lead = 0;
  Elo margin = 0;

  [[nodiscard]] bool is_significant() const { return lead > margin; }
};

struct Ratings {
  std::vector<Rating> players;
  /// Best first, group by group, and last those without a rating.
  std::vector<PlayerId> order;
  std::vector<Gap> gaps;
};

/// Whether the fit draws ratings towards their mean. Games between those who seem level, as a
/// schedule with stages picks them, stretch the scale. The intervals allow for what is left of
/// that.
enum class Shrinkage : bool { Off, On };

/// Among more players, the intervals of independent games are simulated, unless a stored summary
/// must be reproduced.
inline constexpr std::size_t kMostFittedExactly = 500;
enum class Exactness : bool { WhileQuick, Always };

/// Bradley-Terry ratings by maximum likelihood, with each group's mean, or the anchor, at 0.
/// docs/statistics.md gives the method. `shared` may be empty, or cover only some rounds.
Ratings fit_ratings(std::size_t players, const std::vector<Meeting>& meetings,
                    const RoundScatter& shared, std::optional<PlayerId> anchor = {},
                    Shrinkage shrinkage = Shrinkage::Off,
                    Exactness exactness = Exactness::WhileQuick);

}  // namespace roundrobin
