#pragma once

#include <array>

#include "engine/othello/kernels/moves.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// The moves of positions side by side, for making them all. Finding the moves also finds the rows
/// that can be turned, so making one has only to follow those.
class LaneMoves {
 public:
  [[gnu::always_inline]] explicit LaneMoves(const LanePositions& positions)
      : positions_(positions), rows_{rows<1>(), rows<7>(), rows<8>(), rows<9>()} {}

  [[nodiscard, gnu::always_inline]] Lanes all() const {
    Lanes ends{};
#pragma GCC unroll 4
    for (std::size_t axis = 0; axis < kSteps.size(); ++axis)
      ends |= (rows_[axis].up << kSteps[axis]) | (rows_[axis].down >> kSteps[axis]);
    return ends & ~(positions_.own | positions_.other);
  }

  /// Each lane has one of its moves, or none.
  [[nodiscard, gnu::always_inline]] LanePositions after(Lanes move) const {
    Lanes turned{};
#pragma GCC unroll 4
    for (std::size_t axis = 0; axis < kSteps.size(); ++axis) {
      const int step = kSteps[axis];
      const Rows<Lanes>& rows = rows_[axis];
#ifdef ROUNDROBIN_AVX512
      const auto [up, down] = rays_from(move, step);
      turned |= up & rows.down & ((up & ~rows.down) - 1);
      turned |= down & rows.up & from_highest_up(down & ~rows.up);
#else
      turned |= Rows<Lanes>(move, rows.down, step).up | Rows<Lanes>(move, rows.up, step).down;
#endif
    }
    return {.own = positions_.other ^ turned, .other = positions_.own | turned | move};
  }

 private:
  template <int Step>
  [[nodiscard, gnu::always_inline]] Rows<Lanes> rows() const {
    return {positions_.own, Step == 8 ? positions_.other : positions_.other & kInnerFiles, Step};
  }

  LanePositions positions_;
  std::array<Rows<Lanes>, kSteps.size()> rows_;
};

/// The grandchildren of a position, packed end to end so that hardly a lane is idle.
struct Grandchildren {
  static constexpr int kRoom = 384;
  using Column = std::array<Bitboard, kRoom + kLanes>;

  /// Adds a child's children, unless there are none or there is no room.
  [[gnu::always_inline]] bool add(Position child) {
    Bitboard moves = legal_moves(child);
    const int end = size + count(moves);
    if (moves == 0 || end > kRoom) return false;
    for (int first = size; moves != 0; first += kLanes) {
      const LanePositions made = after(in_every_lane(child), spread_squares(moves));
      store_lanes(own.data() + first, made.own);
      store_lanes(other.data() + first, made.other);
    }
    size = end;
    return true;
  }

  /// Empties the lanes after the last.
  [[gnu::always_inline]] void close() {
    store_lanes(own.data() + size, Lanes{});
    store_lanes(other.data() + size, Lanes{});
  }

  [[nodiscard, gnu::always_inline]] LanePositions from(int first) const {
    return {.own = load_lanes(own.data() + first), .other = load_lanes(other.data() + first)};
  }

  Column own;
  Column other;
  int size = 0;
};

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
