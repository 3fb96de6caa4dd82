#include "strategies/othello/champion/fit.hpp"

#include <algorithm>
#include <cmath>

namespace roundrobin::othello {

NetworkFit::NetworkFit(Random random)
    : shared(first_mirror_images()),
      rows(static_cast<Channels*>(memory.at_least(kRows * sizeof(Channels))), kRows) {
  while (shared.size() < kRows) shared.push_back(static_cast<std::uint32_t>(shared.size()));
  for (Channels& row : rows) {
    for (float& weight : row) weight = static_cast<float>((random.unit() - 0.5) * 0.06);
  }
  for (Channels& output : outputs) {
    for (std::size_t channel = 0; channel < kChannels; ++channel)
      output[channel] = channel % 2 == 0 ? 1.6F : -1.6F;
  }
}

double NetworkFit::learn(std::span<const Example> examples, std::size_t lessons, float pace,
                         Random random) {
  return on_active_path([&]<CodePath Path>() {
    return NetworkTraining<Path>::learn(*this, examples, lessons, pace, random);
  });
}

void NetworkFit::write(NetworkWeights& weights) const {
  const auto rounded = [](float real) { return static_cast<std::int32_t>(std::lround(real)); };
  for (std::size_t row = 0; row < kRows; ++row) {
    for (std::size_t channel = 0; channel < kChannels; ++channel) {
      // It is positive, so this rounds, and quickly.
      const float scaled = (rows[shared[row]][channel] * kRowScale) + kRowScale + 0.5F;
      weights.rows[row][channel] = static_cast<std::uint8_t>(scaled);
    }
  }
  for (std::size_t empty = 0; empty < kSquares; ++empty) {
    for (std::size_t channel = 0; channel < kChannels; ++channel) {
      weights.outputs[empty][channel % 4][channel / 4] =
          rounded(outputs[empty][channel] * kFineDisc * kOutputScale);
    }
    weights.biases[empty] = rounded(biases[empty] * kFineDisc);
  }
}

SearchResult search_in_full(const NetworkWeights& weights, Position position, Depth depth) {
  return on_active_path([&]<CodePath Path>() {
    return NetworkTraining<Path>::search_in_full(weights, position, depth);
  });
}

std::vector<Example> examples_from_a_game(const NetworkWeights& weights, Depth depth,
                                          Random random) {
  constexpr int kSolvedEmpties = 10;
  const auto advise = [&](Position position) -> Advice {
    const bool is_exact = position.empties() <= kSolvedEmpties;
    const SearchResult found = is_exact ? think(position, {.endgame = kSolvedEmpties})
                                        : search_in_full(weights, position, depth);
    return {
        .move = found.move,
        .margin = static_cast<float>(found.value) / (is_exact ? float{kDisc} : float{kFineDisc}),
        .is_exact = is_exact};
  };
  // A shallow search knows less, so its labels lean more on what follows.
  const float lambda = depth == 1 ? 0.8F : 0.65F;
  return self_play(
      {.advise = advise, .most_random_plies = 16, .blunder_one_in = 14, .lambda = lambda}, random);
}

}  // namespace roundrobin::othello
