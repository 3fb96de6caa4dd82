#include "tournament/run/schedule.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace roundrobin {

namespace {

std::vector<Seating> tables_of(const Config& config) {
  if (config.is_imported) return {};
  const Seat seats = config.seats();
  std::vector<Seating> tables = choose_tables(config.players.size(), seats, config.gauntlet,
                                              Random(config.seed).fork("tables"));
  if (seats == 2 || config.single_game) return tables;
  // Neighbours matter, so they must not depend on the order in which players were listed.
  for (Seating& table : tables) {
    std::sort(
        table.begin(), table.begin() + static_cast<std::ptrdiff_t>(std::min(seats, kMostSeats)),
        [&](PlayerId a, PlayerId b) { return config.players[a].name < config.players[b].name; });
  }
  return tables;
}

std::vector<Opening> random_openings_of(const Config& config) {
  if (config.openings.random_plies == 0) return {};
  return config.game->random_openings(config.openings.random_plies,
                                      std::min<Count>(config.rounds(), kMostOpenings),
                                      Random(config.seed).fork("openings"));
}

}  // namespace

Schedule::Schedule(const Config& config)
    : config_(config),
      seats_(config.seats()),
      shard_(config.shard),
      tables_(std::make_shared<std::vector<Seating>>(tables_of(config))),
      random_openings_(std::make_shared<std::vector<Opening>>(random_openings_of(config))),
      deals_(Random(config.seed).fork("deals")) {}

Schedule Schedule::only(Shard shard) const {
  Schedule part = *this;
  part.shard_ = shard;
  return part;
}

Count Schedule::games_of(Shard shard) const {
  if (config_.is_imported) return config_.games;
  if (config_.single_game) return 1;
  const Count matches = tables_->size() * config_.rounds();
  return (matches + shard.count - 1 - shard.index) / shard.count * seats_;
}

Count Schedule::period() const {
  return games_per_round() / std::gcd(tables_->size(), shard_.count);
}

Fixture Schedule::fixture(GameId id) const {
  const Count match = match_of(id);
  const Round round = match / tables_->size();
  const Seating& table = (*tables_)[match % tables_->size()];

  // Rotations keep neighbours, so successive rounds take every order round the table in turn.
  constexpr Round kOrders = 6;  // a multiple of their number for any table
  PerSeat<Seat> order = {0, 1, 2, 3};
  for (Round step = 0; seats_ > 2 && step < round % kOrders; ++step) {
    std::next_permutation(order.begin() + 1, order.begin() + static_cast<std::ptrdiff_t>(seats_));
  }

  Fixture fixture{.id = id, .round = round, .seats = seats_};
  for (Seat seat = 0; seat < seats_; ++seat)
    fixture.players[seat] = table[order[(seat + id) % seats_]];
  return fixture;
}

Opening Schedule::opening(Round round) const {
  if (!openings().empty()) return openings()[round % openings().size()];
  return {.start = config_.game->deal(config_.rules, deals_.fork(round))};
}

Round Schedule::opening_cycle() const {
  return has_deals() || config_.is_imported ? std::numeric_limits<Round>::max()
                                            : std::max<Round>(openings().size(), 1);
}

const std::vector<Opening>& Schedule::openings() const {
  return random_openings_->empty() ? config_.openings.list : *random_openings_;
}

}  // namespace roundrobin
