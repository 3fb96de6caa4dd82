#pragma once

// The way in to the network's training, for callers that are compiled only once.

#include <span>
#include <vector>

#include "engine/core/code_path.hpp"
#include "engine/platform/pages.hpp"
#include "strategies/othello/champion/weights.hpp"
#include "strategies/othello/expert/think.hpp"
#include "strategies/othello/patterns/self_play.hpp"

namespace roundrobin::othello {

/// The network in real numbers, fitted by stochastic gradient descent. Its arithmetic is in a fixed
/// order, so that the same examples give the same bytes anywhere.
struct NetworkFit {
  struct alignas(64) Channels : std::array<float, kChannels> {};

  explicit NetworkFit(Random random);

  /// Learns from `lessons` of the examples, drawn at random. `pace` scales the learning rates.
  /// Returns the root mean square error in discs, taken before each step.
  double learn(std::span<const Example> examples, std::size_t lessons, float pace, Random random);
  void write(NetworkWeights& weights) const;

  /// For each row, the one that stands for it and for its mirror image.
  std::vector<std::uint32_t> shared;
  Pages memory;
  std::span<Channels> rows;
  std::array<Channels, kSquares> outputs{};
  std::array<float, kSquares> biases{};
};

/// The minimax value of the network, and the first best move. Nothing is pruned on a guess, so
/// tuning the champion's search does not change its training. At depth 0 there is no move.
SearchResult search_in_full(const NetworkWeights& weights, Position position, Depth depth);

/// One game of a search this deep against itself, with these weights.
std::vector<Example> examples_from_a_game(const NetworkWeights& weights, Depth depth,
                                          Random random);

/// What is done on one code path.
template <CodePath Path>
struct NetworkTraining {
  static double learn(NetworkFit& fit, std::span<const Example> examples, std::size_t lessons,
                      float pace, Random random);
  static SearchResult search_in_full(const NetworkWeights& weights, Position position, Depth depth);
};
extern template struct NetworkTraining<CodePath::Scalar>;
extern template struct NetworkTraining<CodePath::Avx2>;
extern template struct NetworkTraining<CodePath::Avx512>;

}  // namespace roundrobin::othello
