#include "strategies/othello/patterns/training.hpp"

#include <cmath>
#include <ranges>

#include "strategies/othello/expert/think.hpp"
#include "strategies/othello/patterns/patterns.hpp"

namespace roundrobin::othello {
namespace {

/// A phase also learns from positions this many moves outside it.
constexpr int kOverlap = 3;
constexpr std::size_t kHeldBackOneIn = 50;
constexpr std::array kLearningRates = {0.004F, 0.002F, 0.001F, 0.0003F};

using Indices = std::array<std::uint32_t, kPlacedShapes.size()>;

const std::vector<std::uint32_t>& mirror_images() {
  static const std::vector<std::uint32_t> firsts = first_mirror_images();
  return firsts;
}

Indices indices_of(Position position) {
  static const Patterns patterns;
  const Contents numbers = patterns.contents(position);
  const std::vector<std::uint32_t>& firsts = mirror_images();
  Indices indices{};
  for (std::size_t i = 0; i < indices.size(); ++i)
    indices[i] = firsts[kShapeStarts[kPlacedShapes[i]] + numbers[i]];
  return indices;
}

float error_of(const std::vector<float>& weights, const Indices& indices, float margin) {
  for (const std::uint32_t index : indices) margin -= weights[index];
  return margin;
}

}  // namespace

std::vector<Example> examples_from_a_game(PatternWeights weights, Random random) {
  constexpr Depth kDepth = 4;
  constexpr int kSolvedEmpties = 12;
  const auto advise = [&](Position position) -> Advice {
    const SearchResult found = think(position, {.depth = kDepth, .weights = weights});
    const bool is_exact = empties(position) <= kSolvedEmpties;
    const Score value =
        is_exact ? kDisc * solve(position, {.weights = weights}).value : found.value;
    return {.move = found.move, .margin = static_cast<float>(value) / kDisc, .is_exact = is_exact};
  };
  return self_play(
      {.advise = advise, .most_random_plies = 24, .blunder_one_in = 16, .lambda = 0.85F}, random);
}

double PhaseFit::learn(const std::vector<Example>& examples, Random random) {
  const int first = static_cast<int>(phase_) * kEmptiesInPhase;
  std::vector<Example> lessons;
  std::vector<Example> exam;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const int left = empties(examples[i].position);
    // Whole games are held back, since the positions of one are much alike.
    if (i < examples.size() / kHeldBackOneIn) {
      if (phase_of(left) == phase_) exam.push_back(examples[i]);
    } else if (left >= first - kOverlap && left < first + kEmptiesInPhase + kOverlap) {
      lessons.push_back(examples[i]);
    }
  }
  for (const float rate : kLearningRates) {
    random.shuffle(lessons);
    for (const auto& [position, margin] : lessons) {
      const Indices indices = indices_of(position);
      const float step = rate * error_of(weights_, indices, margin);
      for (const std::uint32_t index : indices) weights_[index] += step;
    }
  }
  double squares = 0;
  for (const auto& [position, margin] : exam)
    squares += std::pow(error_of(weights_, indices_of(position), margin), 2);
  return exam.empty() ? 0 : std::sqrt(squares / static_cast<double>(exam.size()));
}

void PhaseFit::write(std::span<Weight> all_phases) const {
  for (std::size_t i = 0; i < kWeightsInPhase; ++i) {
    all_phases[(phase_ * kWeightsInPhase) + i] = static_cast<Weight>(
        std::clamp(std::lround(kDisc * weights_[mirror_images()[i]]), -127L, 127L));
  }
}

}  // namespace roundrobin::othello
