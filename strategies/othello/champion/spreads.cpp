#include "strategies/othello/champion/spreads.hpp"

#include <algorithm>
#include <cmath>

#include "strategies/othello/champion/fit.hpp"

namespace roundrobin::othello {
namespace {

std::int16_t spread_of(const std::vector<DepthValues>& sample, std::size_t stage,
                       std::size_t shallow, std::size_t deep) {
  double squares = 0;
  double count = 0;
  for (const auto& [empty, values] : sample) {
    if (Spreads::stage_of(empty) != stage || deep >= values.size()) continue;
    const double difference = values[deep] - values[shallow];
    squares += difference * difference;
    ++count;
  }
  return static_cast<std::int16_t>(count > 0 ? std::sqrt(squares / count) : kSquares * kFineDisc);
}

}  // namespace

DepthValues values_by_depth(const NetworkWeights& weights, int empty, Random random) {
  constexpr std::uint64_t kMostGames = 20;
  constexpr Score kWidestOpenMargin = 20 * kFineDisc;
  for (std::uint64_t game = 0; game < kMostGames; ++game) {
    for (const auto& [position, margin] : examples_from_a_game(weights, 2, random.fork(game))) {
      // The margin knows how the game went on, so choosing by it would hide the surprises.
      if (position.empties() != empty ||
          std::abs(search_in_full(weights, position, 0).value) > kWidestOpenMargin)
        continue;
      DepthValues found{.empty = empty};
      for (Depth depth = 0; depth <= Depth{Spreads::kDeepest}; ++depth)
        found.values.push_back(search_in_full(weights, position, depth).value);
      if (empty <= Spreads::kMostSolved) found.values.push_back(kFineDisc * solve(position).value);
      return found;
    }
  }
  return {};
}

Spreads spreads_of(const std::vector<DepthValues>& sample) {
  Spreads spreads{};
  for (std::size_t stage = 0; stage < spreads.stages.size(); ++stage) {
    for (std::size_t shallow = 0; shallow <= Spreads::kDeepest; ++shallow) {
      for (std::size_t deep = shallow + 1; deep <= Spreads::kSolved; ++deep)
        spreads.stages[stage][shallow][deep] = spread_of(sample, stage, shallow, deep);
    }
  }
  return spreads;
}

}  // namespace roundrobin::othello
