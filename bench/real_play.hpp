#pragma once

// Intervals about real positions and games. The truth is the figure for all the trials together.

#include <string>
#include <vector>

#include "tournament/stats/sample.hpp"

namespace roundrobin {

struct KindCovered {
  std::string kind;
  /// Of the trials that gave an interval; 0 if none did.
  double share = 0;
  /// Whether it depends on the machine.
  bool is_time = false;
};

/// `compare minimax alphabeta alphabeta-random` at depth 3, on a sample of this size for each seed.
std::vector<KindCovered> compare_coverage(std::size_t positions, int trials);

/// The mean loss of a careless, a middling and a careful player, in runs of this many games a
/// pairing.
std::vector<KindCovered> move_quality_coverage(Count games, int trials);

/// What Rummikub's rule `own-piles` does to the score of one player against another.
struct PilesEffect {
  /// Under the usual rule, which is taken for the truth.
  double score = 0;
  /// How many times as many games the usual rule needs for the same interval.
  double saving = 0;
  /// The saving if the weaker player never won both games of a round, which no rule can better
  /// while games are not drawn.
  double ceiling = 0;
  double covered = 0;
  /// With the half-width of its 95% interval.
  double bias = 0;
  double bias_margin = 0;
};

/// From `trials` runs of this many games with the rule, and as many of other deals without it.
PilesEffect piles_effect(const std::string& player, const std::string& rival, Count games,
                         int trials);

}  // namespace roundrobin
