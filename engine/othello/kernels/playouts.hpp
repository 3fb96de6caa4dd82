#pragma once

// Random games side by side. Each has a generator of its own, so the width of the lanes changes
// no move.

#include <cstring>

#include "engine/othello/kernels/kernels.hpp"
#include "engine/othello/kernels/moves.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// From each lane's set, the square with `index` squares before it; none from an empty set.
[[gnu::always_inline]] inline Lanes nth_squares(Lanes sets, Lanes index) {
#ifdef ROUNDROBIN_AVX512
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
    squares[lane] = sets[lane] == 0 ? 0 : bit(nth_square(sets[lane], index[lane]));
  return squares;
#endif
}

/// As many games as there are lanes.
struct LaneGames {
  /// Each game moves or, if it cannot, passes. Returns the moves.
  [[gnu::always_inline]] Lanes step() {
    // Marsaglia's xorshift, which needs no 64-bit multiplication.
    random ^= random << 13;
    random ^= random >> 7;
    random ^= random << 17;
    const Lanes moves = legal_moves(positions);
    const Lanes move = nth_squares(moves, low_product(random >> 32, Lanes(count(moves))) >> 32);
    positions = after(positions, move);
    return move;
  }

  LanePositions positions;
  Lanes random;
};

[[gnu::always_inline]] inline Lanes lanes_at(const Playouts::Column& column, std::size_t first) {
  Lanes lanes;
  std::memcpy(&lanes, &column[first], sizeof lanes);
  return lanes;
}

inline std::uint64_t play_out(Playouts& playouts) {
  // Two sets of lanes at once: one's arithmetic fills the other's waiting.
  constexpr std::size_t kSets = 2;
  LaneScores boards{};
  for (std::size_t first = 0; first < Playouts::kSize; first += kSets * kLanes) {
    std::array<LaneGames, kSets> games{};
    for (std::size_t set = 0; set < kSets; ++set) {
      const std::size_t at = first + (set * kLanes);
      games[set] = {
          .positions = {.own = lanes_at(playouts.own, at), .other = lanes_at(playouts.other, at)},
          .random = lanes_at(playouts.seeds, at)};
    }
    // Two plies at a time, so that the side to move is the same at the end.
    for (Lanes moved = ~Lanes{}; any(moved);) {
      moved = Lanes{};
      for (int ply = 0; ply < 2; ++ply) {
#pragma GCC unroll 2
        for (LaneGames& each : games) {
          const Lanes move = each.step();
          moved |= move;
          boards -= move != 0;
        }
      }
    }
    for (std::size_t set = 0; set < kSets; ++set) {
      const LaneScores lead = count(games[set].positions.own) - count(games[set].positions.other);
      std::memcpy(&playouts.lead[first + (set * kLanes)], &lead, sizeof lead);
    }
  }
  return static_cast<std::uint64_t>(total(boards));
}

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
