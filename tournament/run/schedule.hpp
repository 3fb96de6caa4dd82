#pragma once

#include <vector>

#include <memory>
#include "tournament/run/config.hpp"
#include "tournament/run/tables.hpp"

namespace roundrobin {

/// Who plays what in each game, computed from its id. Games go round by round, so a run cut short
/// is still balanced; within a round, table by table; at a table, rotation by rotation.
class Schedule {
 public:
  /// The configuration must outlive the schedule.
  explicit Schedule(const Config& config);

  /// The same schedule, as another shard sees it.
  [[nodiscard]] Schedule only(Shard shard) const;

  /// In the whole run. Imported games count as a round each.
  [[nodiscard]] Count games_per_round() const {
    return config_.is_imported ? 1 : tables_->size() * seats_;
  }
  /// In this shard.
  [[nodiscard]] Count games() const { return games_of(shard_); }
  [[nodiscard]] Count games_of(Shard shard) const;
  /// The games after which this shard's tables come round again.
  [[nodiscard]] Count period() const;

  [[nodiscard]] Count match_of(GameId id) const { return id / seats_; }
  /// The id of this shard's game at that place in its log.
  [[nodiscard]] GameId id_at(Count index) const {
    if (shard_.count == 1) return index;
    return (((match_of(index) * shard_.count) + shard_.index) * seats_) + (index % seats_);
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
  Shard shard_;
  // Shared, since a merge has a schedule for each shard.
  std::shared_ptr<const std::vector<Seating>> tables_;
  std::shared_ptr<const std::vector<Opening>> random_openings_;
  Random deals_;
};

}  // namespace roundrobin
