#pragma once

// Move generation, written once for a plain bitboard, for one position's four axes in one
// register, and for many positions side by side.

#include "engine/othello/kernels/lanes.hpp"
#include "engine/othello/kernels/rays.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// Discs on the a and h files can be bracketed only vertically; leaving them out of the other
/// axes also stops shifts from wrapping round the board.
inline constexpr Bitboard kInnerFiles = 0x7e7e7e7e7e7e7e7e;

/// The distance in bits between neighbours on an axis.
inline constexpr std::array kSteps = {1, 7, 8, 9};

/// One of those, or all four side by side.
template <class Step>
concept Steps = std::same_as<Step, int> || std::same_as<Step, Axes>;

/// The unbroken rows of `discs` that begin next to a square of `from`, towards h8 and towards a1.
template <Bitboards Bits>
struct Rows {
  template <Steps Step>
  [[gnu::always_inline]] Rows(Bits from, Bits discs, Step step)
      : up(discs & (from << step)), down(discs & (from >> step)) {
    up |= discs & (up << step);
    down |= discs & (down >> step);
    const Bits pairs = discs & (discs << step);
    for (int doubling = 0; doubling < 2; ++doubling) {
      up |= pairs & (up << (step + step));
      down |= (pairs >> step) & (down >> (step + step));
    }
  }

  Bits up;
  Bits down;
};

template <Bitboards Bits, Steps Step>
[[gnu::always_inline]] inline Bits moves_along(Bits own, Bits other, Step step) {
  const Rows<Bits> rows(own, other, step);
  return (rows.up << step) | (rows.down >> step);
}

template <Bitboards Bits, Steps Step>
[[gnu::always_inline]] inline Bits flips_along(Bits own, Bits other, Bits move, Step step) {
  const Rows<Bits> rows(move, other, step);
  return (((rows.up << step) & own) != 0 ? rows.up : Bits{}) |
         (((rows.down >> step) & own) != 0 ? rows.down : Bits{});
}

#ifdef ROUNDROBIN_FEATURES
inline constexpr Axes kAxisSteps = {1, 7, 8, 9};
inline constexpr Axes kAxisMasks = {kInnerFiles, kInnerFiles, ~Bitboard{0}, kInnerFiles};
#endif

template <Positions P>
[[gnu::always_inline]] inline auto legal_moves(const P& position) {
  const auto own = position.own;
  const auto other = position.other;
#ifdef ROUNDROBIN_FEATURES
  if constexpr (std::same_as<P, Position>) {
    return unite(moves_along(Axes{} + own, kAxisMasks & other, kAxisSteps)) & ~(own | other);
  }
#endif
  const auto inner = other & kInnerFiles;
  return (moves_along(own, inner, 1) | moves_along(own, inner, 7) | moves_along(own, other, 8) |
          moves_along(own, inner, 9)) &
         ~(own | other);
}

/// The discs turned by playing the one square of `move`; none if `move` is empty.
template <Bitboards Bits>
[[gnu::always_inline]] inline Bits flips(Bits own, Bits other, Bits move) {
  const Bits inner = other & kInnerFiles;
  return flips_along(own, inner, move, 1) | flips_along(own, inner, move, 7) |
         flips_along(own, other, move, 8) | flips_along(own, inner, move, 9);
}

#ifdef ROUNDROBIN_AVX512
/// The squares seen from each lane's one square. They wrap round the board, past an outer file.
struct LaneRays {
  Lanes up;
  Lanes down;
};

[[gnu::always_inline]] inline LaneRays rays_from(Lanes square, int step) {
  Bitboard from_a1 = 0;
  Bitboard from_h8 = 0;
#pragma GCC unroll 7
  for (int reach = step; reach < 8 * step; reach += step) {
    from_a1 |= Bitboard{1} << reach;
    from_h8 |= Bitboard{1} << (kSquares - 1 - reach);
  }
  const Lanes below_h8 = leading_zeros(square);
  return {.up = shifted_up(from_a1, (kSquares - 1) - below_h8),
          .down = shifted_down(from_h8, below_h8)};
}

/// Along each ray, the first square that no row can pass decides: the ray is turned up to there if
/// that square is the mover's. This takes fewer instructions than following the rows.
[[gnu::always_inline]] inline Lanes flips(Lanes own, Lanes other, Lanes move) {
  Lanes turned{};
#pragma GCC unroll 4
  for (const int step : kSteps) {
    const Lanes stops = ~(step == 8 ? other : other & kInnerFiles);
    auto [up, down] = rays_from(move, step);
    up &= (up & stops) ^ ((up & stops) - 1);
    down &= from_highest_up(down & stops);
    turned = (up & own) != 0 ? turned | up : turned;
    turned = (down & own) != 0 ? turned | down : turned;
  }
  return turned & other;
}
#endif

#ifdef ROUNDROBIN_FEATURES
[[gnu::always_inline]] inline Axes flips_by_axis(Position position, Square move) {
  // Along each ray, the first square without an opposing disc decides. This has half the latency
  // of growing rows.
  const Rays& rays = kRays[static_cast<std::size_t>(move)];
  Axes up;
  Axes down;
  std::memcpy(&up, &rays.up, sizeof up);
  std::memcpy(&down, &rays.down, sizeof down);
  const Axes stops_up = up & ~position.other;
  const Axes end_up = stops_up & -stops_up & position.own;
  const Axes turned_up = end_up != 0 ? up & (end_up - 1) : Axes{};
#ifdef ROUNDROBIN_AVX512
  const Axes end_down = highest_bits(down & ~position.other) & position.own;
  return turned_up | (down & -(end_down + end_down));
#else
  // No instruction finds the highest bit, so it is smeared down the ray.
  Axes beyond = down & ~position.other;
  beyond |= beyond >> kAxisSteps;
  beyond |= beyond >> (2 * kAxisSteps);
  beyond |= beyond >> (4 * kAxisSteps);
  const Axes end_down = down & position.own & ~(beyond >> kAxisSteps);
  return turned_up | (end_down != 0 ? down & ~beyond : Axes{});
#endif
}
#endif

[[gnu::always_inline]] inline Bitboard flips(Position position, Square move) {
#ifdef ROUNDROBIN_FEATURES
  return unite(flips_by_axis(position, move));
#else
  return flips(position.own, position.other, bit(move));
#endif
}

[[gnu::always_inline]] inline Position after(Position position, Square move) {
  const Bitboard turned = flips(position, move);
  return {.own = position.other ^ turned, .other = position.own | turned | bit(move)};
}

/// Makes a move, and returns the opponent's replies.
[[gnu::always_inline]] inline Bitboard make_move(Position& position, Square move) {
#ifdef ROUNDROBIN_FEATURES
  // The flips stay in their register for the replies, which saves a round trip out of it.
  const Axes turned = unite_on_every_axis(flips_by_axis(position, move));
  const Axes own = position.other ^ turned;
  const Axes other = (position.own | bit(move)) | turned;
  position.own = own[0];
  position.other = other[0];
  return unite(moves_along(own, kAxisMasks & other, kAxisSteps)) & ~(own[0] | other[0]);
#else
  position = after(position, move);
  return legal_moves(position);
#endif
}

[[gnu::always_inline]] inline LanePositions after(const LanePositions& positions, Lanes moves) {
  const Lanes turned = flips(positions.own, positions.other, moves);
  return {.own = positions.other ^ turned, .other = positions.own | turned | moves};
}

[[gnu::always_inline]] inline LanePositions in_every_lane(Position position) {
  return {.own = Lanes{} + position.own, .other = Lanes{} + position.other};
}

/// The squares beside a set's, which may include some of its own.
template <Bitboards Bits>
[[gnu::always_inline]] inline Bits neighbours(Bits set) {
  const Bits row = set | ((set << 1) & 0xfefefefefefefefe) | ((set >> 1) & 0x7f7f7f7f7f7f7f7f);
  return row | (row << 8) | (row >> 8);
}

/// Some of the children of a position, side by side.
struct LaneChildren {
  /// Takes as many moves out of `moves` as there are lanes.
  [[gnu::always_inline]] LaneChildren(Position parent, Bitboard& moves)
      : squares(spread_squares(moves)),
        children(after(in_every_lane(parent), squares)),
        replies(squares != 0 ? legal_moves(children) : Lanes{}) {}

  /// A child that must pass or has ended the game, which lanes cannot follow.
  [[nodiscard]] bool is_stuck(int lane) const { return squares[lane] != 0 && replies[lane] == 0; }
  [[nodiscard]] bool any_stuck() const { return any(replies == 0 ? squares : Lanes{}); }

  Lanes squares;
  LanePositions children;
  Lanes replies;
};

/// Non-empty only if there is a move, and cheap: it sees just the moves that turn a single disc
/// of a row or a column, which most positions have.
template <Positions P>
[[gnu::always_inline]] inline auto evidence_of_move(const P& position) {
  const auto own = position.own;
  const auto empty = ~(own | position.other);
  const auto across = ((own << 1) & (empty >> 1)) | ((own >> 1) & (empty << 1));
  const auto upright = ((own << 8) & (empty >> 8)) | ((own >> 8) & (empty << 8));
  return position.other & ((across & kInnerFiles) | upright);
}

inline bool has_move(Position position) {
  return evidence_of_move(position) != 0 || legal_moves(position) != 0;
}

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
