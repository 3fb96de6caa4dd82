#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "engine/core/game.hpp"

namespace roundrobin::rummikub {

/// Black, blue, orange and red are 0 to 3.
using Suit = int;
inline constexpr Suit kSuits = 4;

/// The figure on a tile, from 1.
using Number = int;
inline constexpr Number kHighest = 13;

inline constexpr int kJokers = 2;
inline constexpr int kAllTiles = (2 * kSuits * kHighest) + kJokers;
inline constexpr int kRackSize = 14;

/// 16 times the suit, plus the number; the joker is 0.
enum class Tile : std::uint8_t { Joker = 0 };

constexpr Tile tile_of(Suit suit, Number number) { return static_cast<Tile>((16 * suit) + number); }
constexpr Suit suit_of(Tile tile) { return static_cast<int>(tile) / 16; }
constexpr Number number_of(Tile tile) { return static_cast<int>(tile) % 16; }

/// Different tiles, a bit for each.
using TileMask = std::uint64_t;

constexpr TileMask bit(Tile tile) { return TileMask{1} << static_cast<int>(tile); }
constexpr Tile first_tile(TileMask mask) { return static_cast<Tile>(std::countr_zero(mask)); }
constexpr TileMask whole_suit(Suit suit) { return TileMask{0x3ffe} << (16 * suit); }
constexpr TileMask all_suits(Number number) { return TileMask{0x0001000100010001} << number; }

/// Any tiles of one box, so up to two of each: a rack, say.
class Tiles {
 public:
  [[nodiscard]] constexpr int count(Tile tile) const {
    return static_cast<int>((once_ & bit(tile)) != 0) + static_cast<int>((twice_ & bit(tile)) != 0);
  }
  [[nodiscard]] constexpr int jokers() const { return count(Tile::Joker); }
  [[nodiscard]] constexpr int size() const { return std::popcount(once_) + std::popcount(twice_); }
  [[nodiscard]] constexpr bool empty() const { return once_ == 0; }

  /// The tiles of which there is at least one, and those of which there are two.
  [[nodiscard]] constexpr TileMask kinds() const { return once_; }
  [[nodiscard]] constexpr TileMask pairs() const { return twice_; }

  /// Adds one of each. None may be here twice already.
  constexpr void add(TileMask tiles) {
    twice_ |= once_ & tiles;
    once_ |= tiles;
  }
  constexpr void add(Tile tile) { add(bit(tile)); }

  /// Takes away one of each that is here.
  constexpr void remove(TileMask tiles) {
    once_ &= ~tiles | twice_;
    twice_ &= ~tiles;
  }
  constexpr void remove(Tile tile) { remove(bit(tile)); }

  constexpr Tiles operator+(const Tiles& more) const {
    Tiles sum = *this;
    sum.add(more.once_);
    sum.add(more.twice_);
    return sum;
  }

  /// Those that are here more often than in `fewer`.
  constexpr Tiles operator-(const Tiles& fewer) const {
    Tiles rest = *this;
    rest.remove(fewer.once_);
    rest.remove(fewer.twice_);
    return rest;
  }

  [[nodiscard]] constexpr Tiles without_jokers() const {
    Tiles rest = *this;
    for (int joker = 0; joker < kJokers; ++joker) rest.remove(Tile::Joker);
    return rest;
  }

  /// By suit and number, with jokers last.
  [[nodiscard]] std::vector<Tile> list() const;

  /// What they cost when left on a rack.
  [[nodiscard]] Score penalty() const;

  constexpr auto operator<=>(const Tiles&) const = default;

 private:
  TileMask once_ = 0;
  TileMask twice_ = 0;
};

/// Tiles laid together, legally or not. No legal set has a numbered tile twice.
struct Set {
  TileMask numbered = 0;
  int jokers = 0;

  [[nodiscard]] constexpr int size() const { return std::popcount(numbered) + jokers; }

  [[nodiscard]] constexpr Set with(Tile tile) const {
    if (tile == Tile::Joker) return {.numbered = numbered, .jokers = jokers + 1};
    return {.numbered = numbered | bit(tile), .jokers = jokers};
  }

  [[nodiscard]] bool is_run() const;
  [[nodiscard]] bool is_group() const;
  [[nodiscard]] bool is_legal() const { return is_run() || is_group(); }

  /// Of a legal set, with its jokers standing for the highest tiles that they can.
  [[nodiscard]] Score points() const;

  /// In the order in which they lie, a run's jokers in the places of the tiles they stand for.
  [[nodiscard]] std::vector<Tile> list() const;

  constexpr auto operator<=>(const Set&) const = default;
};

using Table = std::vector<Set>;

/// The table must have no third copy of a tile.
Tiles tiles_on(const Table& table);

Score points_on(const Table& table);

}  // namespace roundrobin::rummikub
