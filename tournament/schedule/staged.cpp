#include "tournament/schedule/staged.hpp"

#include <algorithm>
#include <numeric>

namespace roundrobin {

Fixture Staged::fixture(GameId id) const {
  const Stage& stage = stage_of(id);
  auto [first, second] = stage.tables[stage.table_of(id)];
  if (id % 2 == 1) std::swap(first, second);
  return {.id = id,
          .round = stage.first_round + ((id - stage.first) / stage.games_per_round()),
          .players = {first, second}};
}

TableGames Staged::table_of(const Fixture& game) const {
  const Stage& stage = stage_of(game.id);
  return {.first = stage.first + (2 * stage.table_of(game.id)), .stride = 2 * stage.tables.size()};
}

void Staged::add_result(const Record& record) {
  const GameId id = record.fixture.id;
  if (id != results_) return;
  const std::size_t table = stages_.back().table_of(id);
  add_game(table, stages_.back().tables[table], record.half_points(id % 2));
  if (++results_ == paired_) end_stage();
}

void Staged::add_stage(std::vector<Pair> tables, Round first_round, Round rounds, Rounds how) {
  stages_.push_back(
      {.first = paired_, .first_round = first_round, .how = how, .tables = std::move(tables)});
  paired_ += rounds * stages_.back().games_per_round();
}

const Staged::Stage& Staged::stage_of(GameId id) const {
  return *std::prev(std::ranges::upper_bound(stages_, id, {}, &Stage::first));
}

std::vector<PlayerId> draw_lots(const std::vector<std::string>& names, Random random) {
  std::vector<PlayerId> order(names.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](PlayerId id) {
    return std::pair(random.fork("lots").fork(names[id]).next(), id);
  });
  return order;
}

}  // namespace roundrobin
