#pragma once

// Othello's geometry on a board of any size, for sets of squares of either width.

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>

#include "engine/othello/position.hpp"

namespace roundrobin::othello {

inline constexpr int kLargestSize = 12;

/// A set of squares of the largest board, which serves as a Bitboard does.
struct WideBitboard {
  constexpr WideBitboard() = default;
  constexpr explicit WideBitboard(Bitboard low, Bitboard middle = 0, Bitboard high = 0)
      : words{low, middle, high} {}

  friend constexpr WideBitboard operator&(const WideBitboard& a, const WideBitboard& b) {
    return WideBitboard(a.words[0] & b.words[0], a.words[1] & b.words[1], a.words[2] & b.words[2]);
  }
  friend constexpr WideBitboard operator|(const WideBitboard& a, const WideBitboard& b) {
    return WideBitboard(a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2]);
  }
  constexpr WideBitboard operator~() const { return WideBitboard(~words[0], ~words[1], ~words[2]); }
  /// These two take a distance from 1 to 63.
  constexpr WideBitboard operator<<(int by) const {
    return WideBitboard(words[0] << by, (words[1] << by) | (words[0] >> (64 - by)),
                        (words[2] << by) | (words[1] >> (64 - by)));
  }
  constexpr WideBitboard operator>>(int by) const {
    return WideBitboard((words[0] >> by) | (words[1] << (64 - by)),
                        (words[1] >> by) | (words[2] << (64 - by)), words[2] >> by);
  }
  constexpr bool operator==(const WideBitboard& set) const {
    return ((words[0] ^ set.words[0]) | (words[1] ^ set.words[1]) | (words[2] ^ set.words[2])) == 0;
  }

  std::array<Bitboard, 3> words{};
};

template <class Bits>
concept SquareSet = std::same_as<Bits, Bitboard> || std::same_as<Bits, WideBitboard>;

constexpr int count_of(Bitboard set) { return std::popcount(set); }
constexpr int count_of(const WideBitboard& set) {
  return count_of(set.words[0]) + count_of(set.words[1]) + count_of(set.words[2]);
}

/// Shows `visit` the number of each bit, from the lowest up.
template <std::invocable<std::size_t> Visitor>
void for_each_bit(Bitboard set, Visitor visit, std::size_t first = 0) {
  for (const Square square : Squares(set)) visit(first + static_cast<std::size_t>(square));
}
template <std::invocable<std::size_t> Visitor>
void for_each_bit(const WideBitboard& set, Visitor visit) {
  for (std::size_t word = 0; word < set.words.size(); ++word)
    for_each_bit(set.words[word], visit, 64 * word);
}

template <SquareSet Bits>
struct Grid {
  /// The distance in bits between two ranks.
  static constexpr int kStride = std::same_as<Bits, Bitboard> ? 8 : kLargestSize;

  /// To the right and down, in squares.
  template <int Right, int Down>
  struct Way {
    using Back = Way<-Right, -Down>;
  };

  explicit Grid(int side) : size(side) {
    for (int rank = 0; rank < size; ++rank) {
      for (int file = 0; file < size; ++file) {
        const Bits square = at(file, rank);
        all = all | square;
        if (file > 0) right_of_another = right_of_another | square;
        if (file < size - 1) left_of_another = left_of_another | square;
        if (file % (size - 1) == 0 && rank % (size - 1) == 0) corners = corners | square;
        if (file % (size - 1) != 0 && rank % (size - 1) != 0) inner = inner | square;
      }
    }
  }

  static Bits only(std::size_t bit) {
    Bits set{};
    if constexpr (std::same_as<Bits, Bitboard>) {
      set = Bitboard{1} << bit;
    } else {
      set.words[bit / 64] = Bitboard{1} << (bit % 64);
    }
    return set;
  }
  static std::size_t bit_at(int file, int rank) {
    const int bit = (kStride * rank) + file;
    return static_cast<std::size_t>(bit);
  }
  static Bits at(int file, int rank) { return only(bit_at(file, rank)); }

  /// The squares one step on from these.
  template <int Right, int Down>
  [[nodiscard]] Bits step(const Bits& set, Way<Right, Down> /*way*/) const {
    constexpr int kDistance = (Down * kStride) + Right;
    const Bits moved =
        kDistance > 0 ? set << std::max(kDistance, 1) : set >> std::max(-kDistance, 1);
    if constexpr (Right == 0) return moved & all;
    return moved & (Right > 0 ? right_of_another : left_of_another);
  }

  /// The unbroken rows of `discs` that begin one step on from a square of `from`.
  template <int Right, int Down>
  [[nodiscard]] Bits rows(const Bits& from, const Bits& discs, Way<Right, Down> way) const {
    Bits found{};
    for (Bits next = step(from, way) & discs; next != Bits{}; next = step(next, way) & discs)
      found = found | next;
    return found;
  }

  /// Unites what `along` gives for one way of each of the four axes.
  template <std::invocable<Way<1, 0>> Along>
  static Bits on_any_axis(Along along) {
    return along(Way<1, 0>()) | along(Way<0, 1>()) | along(Way<1, 1>()) | along(Way<-1, 1>());
  }
  /// The same for all eight ways.
  template <std::invocable<Way<1, 0>> Along>
  static Bits in_any_way(Along along) {
    return on_any_axis(
        [&](auto way) { return along(way) | along(typename decltype(way)::Back()); });
  }

  [[nodiscard]] Bits neighbours(const Bits& set) const {
    return in_any_way([&](auto way) { return step(set, way); });
  }

  [[nodiscard]] Bits legal_moves(const Bits& own, const Bits& other) const {
    return in_any_way([&](auto way) { return step(rows(own, other, way), way); }) & ~(own | other);
  }

  [[nodiscard]] Bits flips(const Bits& own, const Bits& other, const Bits& move) const {
    return in_any_way([&](auto way) {
      const Bits row = rows(move, other, way);
      return (step(row, way) & own) == Bits{} ? Bits{} : row;
    });
  }

  int size;
  Bits all{};
  Bits corners{};
  /// On no edge.
  Bits inner{};
  Bits right_of_another{};
  Bits left_of_another{};
};

}  // namespace roundrobin::othello
