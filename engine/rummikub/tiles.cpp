#include "engine/rummikub/tiles.hpp"

#include <algorithm>

namespace roundrobin::rummikub {
namespace {

constexpr Score kJokerPenalty = 30;
constexpr int kSmallestSet = 3;

/// Where a run begins if its spare jokers go on top, as far as there is room.
Number run_start(const Set& run) {
  return std::min(number_of(first_tile(run.numbered)), kHighest + 1 - run.size());
}

Score run_points(const Set& set) {
  return set.is_run() ? set.size() * ((2 * run_start(set)) + set.size() - 1) / 2 : 0;
}

Score group_points(const Set& set) {
  return set.is_group() ? set.size() * number_of(first_tile(set.numbered)) : 0;
}

}  // namespace

std::vector<Tile> Tiles::list() const {
  std::vector<Tile> tiles;
  for (TileMask rest = once_ & ~bit(Tile::Joker); rest != 0; rest &= rest - 1) {
    tiles.insert(tiles.end(), static_cast<std::size_t>(count(first_tile(rest))), first_tile(rest));
  }
  tiles.insert(tiles.end(), static_cast<std::size_t>(jokers()), Tile::Joker);
  return tiles;
}

Score Tiles::penalty() const {
  Score sum = 0;
  for (const Tile tile : list()) sum += tile == Tile::Joker ? kJokerPenalty : number_of(tile);
  return sum;
}

bool Set::is_run() const {
  if (numbered == 0 || (numbered & ~whole_suit(suit_of(first_tile(numbered)))) != 0) return false;
  const int span = 64 - std::countl_zero(numbered) - std::countr_zero(numbered);
  const int length = size();
  return length >= std::max(span, kSmallestSet) && length <= kHighest;
}

bool Set::is_group() const {
  if (numbered == 0) return false;
  const Number number = number_of(first_tile(numbered));
  return number >= 1 && number <= kHighest && (numbered & ~all_suits(number)) == 0 &&
         size() >= kSmallestSet && size() <= kSuits;
}

Score Set::points() const { return std::max(run_points(*this), group_points(*this)); }

std::vector<Tile> Set::list() const {
  std::vector<Tile> tiles;
  if (run_points(*this) > group_points(*this)) {
    for (Number number = run_start(*this); std::ssize(tiles) < size(); ++number) {
      const Tile tile = tile_of(suit_of(first_tile(numbered)), number);
      tiles.push_back((numbered & bit(tile)) != 0 ? tile : Tile::Joker);
    }
    return tiles;
  }
  for (TileMask rest = numbered; rest != 0; rest &= rest - 1) tiles.push_back(first_tile(rest));
  tiles.insert(tiles.end(), static_cast<std::size_t>(jokers), Tile::Joker);
  return tiles;
}

Tiles tiles_on(const Table& table) {
  Tiles tiles;
  for (const Set& set : table) {
    tiles.add(set.numbered);
    for (int joker = 0; joker < set.jokers; ++joker) tiles.add(Tile::Joker);
  }
  return tiles;
}

Score points_on(const Table& table) {
  Score sum = 0;
  for (const Set& set : table) sum += set.points();
  return sum;
}

}  // namespace roundrobin::rummikub
