#include "engine/rummikub/legality.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/rummikub/notation.hpp"
#include "engine/rummikub/solver.hpp"

namespace roundrobin::rummikub {
namespace {

Tiles check_sets(const Table& table) {
  Tiles tiles;
  const auto add = [&](TileMask more) {
    if (const TileMask thirds = tiles.pairs() & more; thirds != 0) {
      throw IllegalMove(
          fmt::format("the table has a third copy of {}", to_text(first_tile(thirds))));
    }
    tiles.add(more);
  };
  for (const Set& set : table) {
    if (set.jokers < 0 || set.jokers > kJokers)
      throw IllegalMove("a set has jokers that do not exist");
    if (!set.is_legal())
      throw IllegalMove(fmt::format("{} is an illegal set", to_text(set.list())));
    add(set.numbered);
    for (int joker = 0; joker < set.jokers; ++joker) add(bit(Tile::Joker));
  }
  return tiles;
}

void check_first_play(const View& view, const Table& table) {
  const auto [taken_up, laid] = change_between(view.table, table);
  if (!taken_up.empty()) {
    throw IllegalMove(fmt::format("a first play must leave the table alone, but {} was changed",
                                  to_text(view.table[taken_up[0]].list())));
  }
  if (points_on(laid) < view.rules.meld) {
    throw IllegalMove(fmt::format("a first play must be worth {}, but this is worth {}",
                                  view.rules.meld, points_on(laid)));
  }
}

}  // namespace

Change change_between(const Table& before, Table after) {
  std::vector<std::size_t> taken_up;
  for (std::size_t place = 0; place < before.size(); ++place) {
    const auto kept = std::ranges::find(after, before[place]);
    if (kept == after.end()) {
      taken_up.push_back(place);
    } else {
      after.erase(kept);
    }
  }
  return {.taken_up = std::move(taken_up), .laid = std::move(after)};
}

Table changed(Table table, const Change& change) {
  for (const std::size_t place : change.taken_up) table.at(place) = {};
  std::erase(table, Set{});
  table.insert(table.end(), change.laid.begin(), change.laid.end());
  return table;
}

Tiles check_play(const View& view, const Table& table) {
  const Tiles before = tiles_on(view.table);
  const Tiles after = check_sets(table);
  const Tiles placed = after - before;
  if (const Tiles lost = before - after; !lost.empty()) {
    throw IllegalMove(fmt::format("{} left the table", to_text(lost.list())));
  }
  if (const Tiles invented = placed - view.rack; !invented.empty()) {
    throw IllegalMove(fmt::format("{} is not on the rack", to_text(invented.list())));
  }
  if (placed.empty()) throw IllegalMove("a play must place a tile from the rack");
  if (!view.has_opened()) check_first_play(view, table);
  return placed;
}

void check_draw(const View& view) {
  if (!view.rules.must_play) return;
  // The solver only proposes: nobody forfeits over a play that the rules have not accepted.
  if (const Solution found = most_tiles(view, view.rack); found.tiles > 0) {
    throw IllegalMove(fmt::format("must-play forbids drawing while {} can be played",
                                  to_text(check_play(view, found.table).list())));
  }
}

}  // namespace roundrobin::rummikub
