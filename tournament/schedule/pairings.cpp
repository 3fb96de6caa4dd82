#include "tournament/schedule/pairings.hpp"

#include <algorithm>

#include "tournament/schedule/staged.hpp"
#include "tournament/schedule/tables.hpp"

namespace roundrobin {
namespace {

/// Games go round by round, so a run cut short is still balanced; within a round, table by table;
/// at a table, rotation by rotation.
class RoundRobin final : public Pairings {
 public:
  RoundRobin(const Scheduling& scheduling, const std::vector<std::string>& names, Seat seats,
             Random random)
      : rounds_(scheduling.rounds),
        seats_(seats),
        tables_(choose_tables(names.size(), seats, scheduling.gauntlet, random.fork("tables"))) {
    if (seats == 2) return;
    // Neighbours matter, so they must not depend on the order in which players were listed.
    for (Seating& table : tables_) {
      std::sort(table.begin(),
                table.begin() + static_cast<std::ptrdiff_t>(std::min(seats, kMostSeats)),
                [&](PlayerId a, PlayerId b) { return names[a] < names[b]; });
    }
  }

  [[nodiscard]] Count games() const override { return rounds_ * games_per_round(); }
  [[nodiscard]] Count games_per_round() const override { return tables_.size() * seats_; }
  [[nodiscard]] Round rounds() const override { return rounds_; }

  [[nodiscard]] Fixture fixture(GameId id) const override {
    const Count match = id / seats_;
    const Round round = match / tables_.size();
    const Seating& table = tables_[match % tables_.size()];
    // Rotations keep neighbours, so successive rounds take every order round the table in turn.
    constexpr Round kOrders = 6;  // a multiple of their number for any table
    PerSeat<Seat> order = {0, 1, 2, 3};
    for (Round step = 0; seats_ > 2 && step < round % kOrders; ++step)
      std::next_permutation(order.begin() + 1, order.begin() + static_cast<std::ptrdiff_t>(seats_));
    Fixture fixture{.id = id, .round = round, .seats = seats_};
    for (Seat seat = 0; seat < seats_; ++seat)
      fixture.players[seat] = table[order[(seat + id) % seats_]];
    return fixture;
  }

 private:
  Round rounds_;
  Seat seats_;
  std::vector<Seating> tables_;
};

class SingleGame final : public Pairings {
 public:
  explicit SingleGame(Seat seats) : seats_(seats) {}

  [[nodiscard]] Count games() const override { return 1; }
  [[nodiscard]] Count games_per_round() const override { return seats_; }
  [[nodiscard]] Round rounds() const override { return 1; }

  [[nodiscard]] Fixture fixture(GameId /*id*/) const override {
    Fixture fixture{.seats = seats_};
    for (Seat seat = 0; seat < seats_; ++seat) fixture.players[seat] = static_cast<PlayerId>(seat);
    return fixture;
  }

 private:
  Seat seats_;
};

/// Only the stored games say who met.
class Imported final : public Pairings {
 public:
  explicit Imported(Count games) : games_(games) {}

  [[nodiscard]] Count games() const override { return games_; }
  [[nodiscard]] Count games_per_round() const override { return 1; }
  [[nodiscard]] Round rounds() const override { return games_; }
  [[nodiscard]] Fixture fixture(GameId id) const override { return {.id = id, .round = id}; }
  [[nodiscard]] bool allows(const Fixture& stored) const override {
    return stored.players[0] != stored.players[1];
  }

 private:
  Count games_;
};

}  // namespace

std::unique_ptr<Pairings> make_pairings(const Scheduling& scheduling,
                                        const std::vector<std::string>& names, Seat seats,
                                        Random random) {
  switch (scheduling.kind) {
    case ScheduleKind::SingleGame: return std::make_unique<SingleGame>(seats);
    case ScheduleKind::Imported:
      if (seats != 2)
        throw InputError("it is not a collection of games between two; import it again");
      return std::make_unique<Imported>(scheduling.rounds);
    case ScheduleKind::Swiss: return make_swiss(scheduling, names, random);
    case ScheduleKind::Knockout: return make_knockout(scheduling, names.size());
    case ScheduleKind::Adaptive: return make_adaptive(scheduling, names, random);
    case ScheduleKind::RoundRobin: break;
  }
  return std::make_unique<RoundRobin>(scheduling, names, seats, random);
}

}  // namespace roundrobin
