#include "strategies/rummikub/finder.hpp"

#include <algorithm>
#include <utility>

#include "engine/rummikub/solver.hpp"

namespace roundrobin::rummikub {
namespace {

Found find_exactly(const View& view, const Tiles& rack) {
  Solution solution = most_tiles(view, rack);
  Found found{.expansions = solution.expansions};
  if (solution.tiles == 0) return found;
  const Tiles placed = tiles_on(solution.table) - tiles_on(view.table);
  found.plays.push_back({.table = std::move(solution.table), .placed = placed});
  return found;
}

}  // namespace

std::vector<Play> Finder::plays(const Tiles& rack) {
  const Queue queue = method_ == Method::AStar ? Queue::AStar : Queue::BreadthFirst;
  Found found = is_exact() ? find_exactly(view_, rack) : repair_search(view_, rack, queue, budget_);
  expansions_ += found.expansions;
  plays_found_ += found.plays.size();
  return std::move(found.plays);
}

std::optional<Play> Finder::largest(const Tiles& rack) {
  std::vector<Play> all = plays(rack);
  if (all.empty()) return std::nullopt;
  return std::move(
      *std::ranges::max_element(all, {}, [](const Play& play) { return play.placed.size(); }));
}

Play Finder::trimmed(Play play) {
  for (std::vector<Tile> tiles = play.placed.list(); !tiles.empty(); tiles.pop_back()) {
    if (play.placed.count(tiles.back()) == 0) continue;
    Tiles fewer = play.placed;
    fewer.remove(tiles.back());
    if (auto smaller = largest(fewer)) play = std::move(*smaller);
  }
  return play;
}

Tiles Finder::whole_sets(const Tiles& rack) {
  const View bare_table{.rules = {.meld = 0}};
  Finder apart(bare_table, method_, budget_);
  const std::optional<Play> sets = apart.largest(rack);
  expansions_ += apart.expansions_;
  return sets ? sets->placed : Tiles{};
}

}  // namespace roundrobin::rummikub
