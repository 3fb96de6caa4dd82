#pragma once

#include <optional>
#include <vector>

#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// A pairing of a Swiss or a knockout, and how it stands.
struct Encounter {
  /// From 0.
  Count stage = 0;
  PlayerId a = 0;
  /// Empty for a bye.
  std::optional<PlayerId> b{};
  /// With those of any tie-break.
  Count games = 0;
  Count tie_break_games = 0;
  /// Of `a`.
  Count half_points = 0;
  bool is_over = false;
  /// Empty until it is over, and for a level one in a Swiss.
  std::optional<PlayerId> winner{};

  [[nodiscard]] std::optional<PlayerId> leader() const {
    if (b && half_points == games) return std::nullopt;
    return half_points >= games ? a : b;
  }
};

/// How a player stands in a Swiss. Points are in halves, so that they are whole.
struct SwissScore {
  /// Two for each pairing won and for a bye, and one for each level pairing.
  Count half_points = 0;
  /// The sum of its opponents' half points.
  Count buchholz = 0;
  Count games = 0;
  Count game_half_points = 0;
  Count byes = 0;

  [[nodiscard]] double game_score() const {
    return games == 0 ? 0.5
                      : static_cast<double>(game_half_points) / static_cast<double>(2 * games);
  }
};

/// By player, from the encounters that are over.
std::vector<SwissScore> swiss_scores(std::size_t players, const std::vector<Encounter>& encounters);

}  // namespace roundrobin
