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

}  // namespace roundrobin
