#pragma once

#include <bit>
#include <cstdint>

#include "engine/core/game.hpp"
#include "engine/core/position_key.hpp"
#include "engine/core/searchable.hpp"

namespace roundrobin::othello {

/// A set of squares: bit 0 is a1, bit 1 is b1, bit 63 is h8.
using Bitboard = std::uint64_t;

/// A bit's number in a Bitboard.
enum class Square : std::uint8_t {};
inline constexpr int kSquares = 64;

enum class Side : std::uint8_t { Black, White };

constexpr Side opposite(Side side) { return side == Side::Black ? Side::White : Side::Black; }
constexpr Bitboard bit(Square square) { return Bitboard{1} << static_cast<int>(square); }
constexpr Square first_square(Bitboard set) { return static_cast<Square>(std::countr_zero(set)); }

/// The squares of a set, as a list from a1 to h8.
class Squares {
 public:
  constexpr explicit Squares(Bitboard set) : rest_(set) {}

  [[nodiscard]] constexpr Squares begin() const { return *this; }
  [[nodiscard]] static constexpr Squares end() { return Squares(0); }
  constexpr Square operator*() const { return first_square(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const Squares&) const = default;

  [[nodiscard]] constexpr std::size_t size() const {
    return static_cast<std::size_t>(std::popcount(rest_));
  }
  constexpr Square operator[](std::size_t index) const {
    Squares rest = *this;
    for (; index > 0; --index) ++rest;
    return *rest;
  }

 private:
  Bitboard rest_;
};

/// The discs, as the side to move sees them.
struct Position {
  Bitboard own = 0;
  Bitboard other = 0;

  [[nodiscard]] Bitboard legal_moves() const;
  /// The discs that a move to an empty square would turn.
  [[nodiscard]] Bitboard flips(Square square) const;
  /// The position after a legal move, as the opponent sees it.
  [[nodiscard]] Position after(Square square) const;
  [[nodiscard]] constexpr Position passed() const { return {.own = other, .other = own}; }

  [[nodiscard]] constexpr int empties() const { return std::popcount(~(own | other)); }

  [[nodiscard]] Position upside_down() const;
  /// Reflected in the diagonal from a1 to h8.
  [[nodiscard]] Position transposed() const;
  /// The same position for all eight rotations and reflections of this one.
  [[nodiscard]] Position canonical() const;

  constexpr auto operator<=>(const Position&) const = default;
};

inline constexpr Position kStartPosition = {.own = 0x0000000810000000, .other = 0x0000001008000000};

/// What a player is shown. It is Searchable.
struct View {
  using Move = Square;

  [[nodiscard]] Squares moves() const { return Squares(legal); }
  /// With the opponent's pass, if that is forced.
  [[nodiscard]] View after(Square move) const;
  [[nodiscard]] Seat to_move() const { return static_cast<Seat>(side); }
  [[nodiscard]] TwoScores scores() const;
  [[nodiscard]] bool must_pass() const { return legal == 0 && passed().legal != 0; }
  [[nodiscard]] View passed() const;
  /// The empty squares.
  [[nodiscard]] int remaining() const { return position.empties(); }
  [[nodiscard]] PositionKey key() const { return key_of(position.own, position.other, to_move()); }

  Position position = kStartPosition;
  Bitboard legal = 0;
  Side side = Side::Black;
};

}  // namespace roundrobin::othello
