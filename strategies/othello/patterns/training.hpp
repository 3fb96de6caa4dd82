#pragma once

#include <vector>

#include "strategies/othello/patterns/self_play.hpp"
#include "strategies/othello/patterns/shapes.hpp"

namespace roundrobin::othello {

/// One game of `expert`'s search against itself, with these weights.
std::vector<Example> examples_from_a_game(PatternWeights weights, Random random);

/// Fits one phase's weights by stochastic gradient descent. Its arithmetic is in a fixed order,
/// so that the same examples give the same bytes anywhere.
class PhaseFit {
 public:
  explicit PhaseFit(std::size_t phase) : phase_(phase) {}

  /// Moves on from the weights so far. Returns the root mean square error, in discs, on examples
  /// of this phase that it has held back.
  double learn(const std::vector<Example>& examples, Random random);
  void write(std::span<Weight> all_phases) const;

 private:
  std::size_t phase_;
  std::vector<float> weights_ = std::vector<float>(kWeightsInPhase);
};

}  // namespace roundrobin::othello
