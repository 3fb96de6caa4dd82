#pragma once

#include <array>
#include <cstddef>

#include "engine/othello/position.hpp"

namespace roundrobin::othello {

/// Moves in an order of the caller's choosing, without allocation.
class MoveList {
 public:
  MoveList() = default;
  explicit MoveList(Bitboard moves) { append(moves); }

  void append(Bitboard moves) {
    for (const Square move : Squares(moves)) moves_[size_++] = move;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  Square& operator[](std::size_t index) { return moves_[index]; }
  [[nodiscard]] const Square* begin() const { return moves_.data(); }
  [[nodiscard]] const Square* end() const { return moves_.data() + size_; }

  /// Whether putting the moves in order made, and so counted, their children.
  bool children_made = false;

 private:
  std::array<Square, kSquares> moves_{};
  std::size_t size_ = 0;
};

}  // namespace roundrobin::othello
