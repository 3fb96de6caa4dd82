#pragma once

// The built-in evaluations. Each is written once, for one position or for lanes of them.

#include <algorithm>

#include "engine/othello/kernels/moves.hpp"
#include "strategies/othello/evaluation.hpp"
#include "strategies/othello/weights.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

template <class E>
concept Evaluation = requires(const E evaluate, Position position) {
  { evaluate(position) } -> std::same_as<Score>;
};

template <class E>
concept LaneEvaluation = Evaluation<E> && requires(const E evaluate, LanePositions positions) {
  { evaluate(positions) } -> std::same_as<LaneScores>;
};

/// Own discs minus the opponent's, among some squares.
template <Positions P, Bitboards Bits>
[[gnu::always_inline]] inline auto lead_on(const P& position, Bits squares) {
  return count(position.own & squares) - count(position.other & squares);
}

struct Discs {
  template <Positions P>
  [[gnu::always_inline]] auto operator()(const P& position) const {
    return lead_on(position, ~Bitboard{0});
  }
};

#ifdef ROUNDROBIN_AVX512
[[gnu::always_inline]] inline LaneScores raised_weights(Lanes discs) {
  constexpr Bitboard kHalves = 0x0f0f0f0f0f0f0f0f;
  constexpr Bitboard kRanksFromEdge = 0x0010203030201000;
  return sum_of_entries(kHalfRankWeights[0], (discs & kHalves) | kRanksFromEdge) +
         sum_of_entries(kHalfRankWeights[1], ((discs >> 4) & kHalves) | kRanksFromEdge);
}
#endif

struct Weighted {
  [[gnu::always_inline]] Score operator()(Position position) const {
    Score sum = 0;
#pragma GCC unroll 8
    for (std::size_t rank = 0; rank < 8; ++rank) {
      const auto& weights = kRankWeights[std::min(rank, 7 - rank)];
      sum += weights[(position.own >> (8 * rank)) & 0xff] -
             weights[(position.other >> (8 * rank)) & 0xff];
    }
    return sum;
  }

  [[gnu::always_inline]] LaneScores operator()(const LanePositions& positions) const {
#ifdef ROUNDROBIN_AVX512
    return raised_weights(positions.own) - raised_weights(positions.other);
#else
    if constexpr (kLanes == 1) {
      return LaneScores{(*this)(Position{.own = positions.own[0], .other = positions.other[0]})};
    }
    LaneScores sum{};
#pragma GCC unroll 8
    for (const WeightClass& each : kWeightClasses)
      sum += each.weight * lead_on(positions, each.squares);
    return sum;
#endif
  }
};

/// Once a corner is taken its neighbours are harmless, and weigh 5.
struct Modified {
  template <Positions P>
  [[gnu::always_inline]] auto operator()(const P& position) const {
    constexpr Score kHarmless = 5;
    constexpr Score kBesideGain = kHarmless - weight_of(Square{1});
    constexpr Score kDiagonalGain = kHarmless - weight_of(Square{9});
    const auto corners = (position.own | position.other) & kWeightClasses.front().squares;
    const auto along_ranks = ((corners << 1) | (corners >> 1)) & kInnerFiles;
    const auto along_files = (corners << 8) | (corners >> 8);
    const auto diagonal = (along_ranks << 8) | (along_ranks >> 8);
    return Weighted{}(position) + (kBesideGain * lead_on(position, along_ranks | along_files)) +
           (kDiagonalGain * lead_on(position, diagonal));
  }
};

struct Mobility {
  template <Positions P>
  [[gnu::always_inline]] auto operator()(const P& position) const {
    return count(legal_moves(position));
  }
};

/// A function from RegisterEvaluation, kept below a win whatever it returns.
struct Registered {
  Score operator()(Position position) const { return textbook::below_a_win(function(position)); }

  textbook::Evaluate<Position> function;
};

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
