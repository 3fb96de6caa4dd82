#pragma once

// Random games side by side. Each has a generator of its own, so the width of the lanes changes
// no move.

#include <cstring>

#include "engine/othello/kernels/kernels.hpp"
#include "engine/othello/kernels/moves.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// One square of each lane's set, as far through it as the upper half of `random` is through its
/// range; none from an empty set.
[[gnu::always_inline]] inline Lanes random_squares(Lanes sets, Lanes random) {
#ifdef ROUNDROBIN_AVX512
  const Lanes index =
      Lanes(_mm512_maskz_mul_epu32(0xff, __m512i(random >> 32), __m512i(count(sets)))) >> 32;
  // Halve the range until one square is left.
  Lanes before{};
#pragma GCC unroll 6
  for (unsigned half = 32; half > 0; half /= 2) {
    const Lanes further = (before << half) | ((Bitboard{1} << half) - 1);
    before = Lanes(count(sets & further)) <= index ? further : before;
  }
  return sets & (before + 1);
#else
  Lanes squares{};
#pragma GCC unroll 4
  for (int lane = 0; lane < kLanes; ++lane)
    squares[lane] = nth_bit(
        sets[lane], ((random[lane] >> 32) * static_cast<unsigned>(count(sets[lane]))) >> 32);
  return squares;
#endif
}

/// As many games as there are lanes.
struct LaneGames {
  [[gnu::always_inline]] void choose() {
    // Marsaglia's xorshift, which needs no 64-bit multiplication.
    random ^= random << 13;
    random ^= random >> 7;
    random ^= random << 17;
    move = random_squares(legal_moves(positions), random);
  }

  LanePositions positions;
  Lanes random;
  /// Empty where a game passes.
  Lanes move{};
};

inline std::uint64_t play_out(Playouts& playouts) {
  std::array<LaneGames, Playouts::kSize / kLanes> games{};
  for (std::size_t set = 0; set < games.size(); ++set) {
    games[set] = {.positions = {.own = load_lanes(&playouts.own[set * kLanes]),
                                .other = load_lanes(&playouts.other[set * kLanes])},
                  .random = load_lanes(&playouts.seeds[set * kLanes])};
  }
  LaneScores boards{};
  // Two plies at a time, so that the side to move is the same at the end.
  for (Lanes moved = ~Lanes{}; any(moved);) {
    moved = Lanes{};
    for (int ply = 0; ply < 2; ++ply) {
      // All sets choose before any moves, so that one's arithmetic fills another's waiting.
      for (LaneGames& each : games) each.choose();
      for (LaneGames& each : games) {
        each.positions = after(each.positions, each.move);
        moved |= each.move;
        boards -= each.move != 0;
      }
    }
  }
  for (std::size_t set = 0; set < games.size(); ++set) {
    const LaneScores lead = count(games[set].positions.own) - count(games[set].positions.other);
    std::memcpy(&playouts.lead[set * kLanes], &lead, sizeof lead);
  }
  return static_cast<std::uint64_t>(total(boards));
}

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
