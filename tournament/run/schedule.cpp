#include "tournament/run/schedule.hpp"

#include <algorithm>
#include <limits>

namespace roundrobin {

Schedule::Schedule(const Config& config)
    : config_(config), seats_(config.seats()), deals_(Random(config.seed).fork("deals")) {
  const Random random(config.seed);
  tables_ = choose_tables(config.players.size(), seats_, config.gauntlet, random.fork("tables"));
  if (seats_ > 2 && !config.single_game) {
    // Neighbours matter, so they must not depend on the order in which players were listed.
    for (Seating& table : tables_) {
      std::sort(
          table.begin(), table.begin() + static_cast<std::ptrdiff_t>(std::min(seats_, kMostSeats)),
          [&](PlayerId a, PlayerId b) { return config.players[a].name < config.players[b].name; });
    }
  }
  if (config.openings.random_plies > 0) {
    random_openings_ = config.game->random_openings(config.openings.random_plies,
                                                    std::min<Count>(config.rounds(), kMostOpenings),
                                                    random.fork("openings"));
  }
}

Fixture Schedule::fixture(GameId id) const {
  const Count match = id / seats_;
  const Round round = match / tables_.size();
  const Seating& table = tables_[match % tables_.size()];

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
  return has_deals() ? std::numeric_limits<Round>::max() : std::max<Round>(openings().size(), 1);
}

const std::vector<Opening>& Schedule::openings() const {
  return random_openings_.empty() ? config_.openings.list : random_openings_;
}

}  // namespace roundrobin
