#pragma once

#include <vector>

#include "engine/core/random.hpp"
#include "strategies/othello/champion/weights.hpp"

namespace roundrobin::othello {

/// One position's value at each depth and then, if it is quick to find, its exact score.
struct DepthValues {
  int empty = 0;
  std::vector<Score> values{};
};

/// Of a position with so many empty squares, from a game of self-play that is still open there.
/// It has no values if none of several games is.
DepthValues values_by_depth(const NetworkWeights& weights, int empty, Random random);

/// Where there is no sample, the spread is the whole board, and nothing is cut.
Spreads spreads_of(const std::vector<DepthValues>& sample);

}  // namespace roundrobin::othello
