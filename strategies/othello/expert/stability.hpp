#pragma once

#include "engine/othello/kernels/moves.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// The squares whose line along an axis has no empty square, or ends beside them. `inside` is the
/// squares with a neighbour on that axis in both directions.
[[gnu::always_inline]] inline Bitboard sheltered_along(Bitboard empty, int step, Bitboard inside) {
  Bitboard up = inside & (empty << step);
  Bitboard down = inside & (empty >> step);
  Bitboard above = inside;
  Bitboard below = inside;
#pragma GCC unroll 3
  for (int reach = step; reach <= 4 * step; reach *= 2) {
    up |= above & (up << reach);
    down |= below & (down >> reach);
    above &= above << reach;
    below &= below >> reach;
  }
  return ~(up | down);
}

/// Some of the discs that can never be turned: those that, along every axis, are sheltered or
/// beside another such disc.
inline Bitboard stable_discs(Bitboard discs, Bitboard empty) {
  constexpr Bitboard kInnerRanks = 0x00ffffffffffff00;
  const Bitboard across = sheltered_along(empty, 1, kInnerFiles);
  const Bitboard upright = sheltered_along(empty, 8, kInnerRanks);
  const Bitboard rising = sheltered_along(empty, 7, kInnerFiles & kInnerRanks);
  const Bitboard falling = sheltered_along(empty, 9, kInnerFiles & kInnerRanks);
  for (Bitboard stable = 0;;) {
    const auto beside = [=](int step) { return (stable << step) | (stable >> step); };
    const Bitboard more = discs & (across | beside(1)) & (upright | beside(8)) &
                          (rising | beside(7)) & (falling | beside(9));
    if (more == stable) return stable;
    stable = more;
  }
}

/// The most that the side to move can score, if the opponent's stable discs might put that below
/// `bar`; otherwise just the most there is.
[[gnu::always_inline]] inline Score ceiling(Position position, Score bar) {
  if (kSquares - (2 * count(position.other)) > bar) return kSquares;
  return kSquares - (2 * count(stable_discs(position.other, ~(position.own | position.other))));
}

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
