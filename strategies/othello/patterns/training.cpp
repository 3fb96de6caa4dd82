#include "strategies/othello/patterns/training.hpp"

#include <cmath>
#include <ranges>

#include "strategies/othello/expert/think.hpp"
#include "strategies/othello/patterns/patterns.hpp"

namespace roundrobin::othello {
namespace {

constexpr Depth kSelfPlayDepth = 4;
constexpr int kSolvedEmpties = 12;
/// Random moves at the start, and now and then later, lead to the lopsided positions that every
/// search meets.
constexpr std::size_t kMostRandomPlies = 24;
constexpr std::size_t kBlunderOneIn = 16;
constexpr float kLambda = 0.85F;

/// A phase also learns from positions this many moves outside it.
constexpr int kOverlap = 3;
constexpr std::size_t kHeldBackOneIn = 50;
constexpr std::array kLearningRates = {0.004F, 0.002F, 0.001F, 0.0003F};

struct Step {
  Position position;
  float value;
  /// Whether the next position's margin says nothing about this one's.
  bool is_final;
  bool moves_again;
};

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
  const std::size_t random_plies = 1 + random.below(kMostRandomPlies);
  std::vector<Step> steps;
  for (Position position = kStartPosition; position.legal_moves() != 0;) {
    const SearchResult found = think(position, {.depth = kSelfPlayDepth, .weights = weights});
    const bool is_solved = empties(position) <= kSolvedEmpties;
    const Score value =
        is_solved ? kDisc * solve(position, {.weights = weights}).value : found.value;
    const Bitboard moves = position.legal_moves();
    const Square move =
        steps.size() < random_plies || random.below(kBlunderOneIn) == 0
            ? nth_square(moves, random.below(static_cast<std::size_t>(count(moves))))
            : found.move;
    const Position next = position.after(move);
    steps.push_back({.position = position,
                     .value = static_cast<float>(value) / kDisc,
                     .is_final = is_solved || move != found.move,
                     .moves_again = next.legal_moves() == 0});
    position = steps.back().moves_again ? next.passed() : next;
  }
  steps.back().is_final = true;

  std::vector<Example> examples;
  float margin = 0;
  for (std::size_t i = steps.size(); i-- > 0;) {
    const auto& [position, value, is_final, moves_again] = steps[i];
    const float later = moves_again ? margin : -margin;
    margin = is_final ? value : value + (kLambda * (later - value));
    examples.push_back({.position = position, .margin = margin});
  }
  return examples;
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
