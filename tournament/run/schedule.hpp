#pragma once

#include <vector>

#include "tournament/run/config.hpp"
#include "tournament/run/tables.hpp"

namespace roundrobin {

/// Who plays what in each game, computed from its id. Games go round by round, so a run cut short
/// is still balanced; within a round, table by table; at a table, rotation by rotation.
class Schedule {
 public:
  /// The configuration must outlive the schedule.
  explicit Schedule(const Config& config);

  [[nodiscard]] Count games_per_round() const { return tables_.size() * seats_; }
  [[nodiscard]] Count games() const {
    return config_.single_game ? 1 : games_per_round() * config_.rounds();
  }
  [[nodiscard]] Fixture fixture(GameId id) const;
  [[nodiscard]] Opening opening(Round round) const;

  [[nodiscard]] bool has_deals() const { return openings().empty() && !opening(0).start.empty(); }

  /// The rounds after which the openings start again; more than any run has, if they never do.
  [[nodiscard]] Round opening_cycle() const;

 private:
  [[nodiscard]] const std::vector<Opening>& openings() const;

  const Config& config_;
  Seat seats_;
  std::vector<Seating> tables_;
  std::vector<Opening> random_openings_;
  Random deals_;
};

}  // namespace roundrobin
