#pragma once

#include <algorithm>

#include "engine/othello/kernels/lanes.hpp"
#include "strategies/othello/patterns/shapes.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// The pattern evaluation: the expected final margin of the side to move, in kDisc units.
class Patterns {
 public:
  static constexpr Score kUnit = kDisc;

  explicit Patterns(PatternWeights weights = built_in_weights()) : weights_(weights.data()) {}

  [[gnu::always_inline]] Score operator()(Position position) const {
    const Contents numbers = contents(position);
    const Weight* const phase = weights_ + (phase_of(empties(position)) * kWeightsInPhase);
    Score sum = 0;
#pragma GCC unroll 46
    for (std::size_t i = 0; i < kPlacedShapes.size(); ++i)
      sum += phase[kShapeStarts[kPlacedShapes[i]] + numbers[i]];
    return std::clamp(sum, 1 - (kSquares * kDisc), (kSquares * kDisc) - 1);
  }

  [[nodiscard, gnu::always_inline]] Contents contents(Position position) const {
    // Wider vectors would be no quicker: the numbers have to come back out through memory.
    using Part [[gnu::may_alias]] =
        std::uint16_t __attribute__((vector_size(kLanes > 1 ? 32 : 16)));
    const auto parts = [&](Bitboard discs, std::size_t rank) {
      return reinterpret_cast<const Part*>((*ranks_)[rank][(discs >> (8 * rank)) & 0xff].data());
    };
    alignas(Part) Contents numbers;
#pragma GCC unroll 6
    for (std::size_t part = 0; part < sizeof(Contents) / sizeof(Part); ++part) {
      Part own{};
      Part other{};
#pragma GCC unroll 8
      for (std::size_t rank = 0; rank < 8; ++rank) {
        own += parts(position.own, rank)[part];
        other += parts(position.other, rank)[part];
      }
      reinterpret_cast<Part*>(numbers.data())[part] = own + other + other;
    }
    return numbers;
  }

 private:
  const Weight* weights_;
  const RankContents* ranks_ = &rank_contents();
};

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
