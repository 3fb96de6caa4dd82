#pragma once

#include <memory>

#include "tournament/referee/game_type.hpp"
#include "tournament/schedule/pairings.hpp"

namespace roundrobin {

/// Who plays which opening in each game, and which games are this shard's. All of it is computed
/// from a game's id, and none is stored.
class Schedule {
 public:
  Schedule(const GameType& game, const Terms& terms, const Scheduling& scheduling,
           std::unique_ptr<Pairings> pairings);

  /// The same schedule, as another shard sees it.
  [[nodiscard]] Schedule only(Shard shard) const;

  /// In the whole run.
  [[nodiscard]] Count games_per_round() const { return games_per_round_; }
  /// In this shard.
  [[nodiscard]] Count games() const { return games_of(shard_); }
  [[nodiscard]] Count games_of(Shard shard) const;
  /// Those of them that can be played before any more results are known.
  [[nodiscard]] Count games_paired() const { return std::min(games(), pairings_->games_paired()); }
  /// The games after which this shard's tables come round again.
  [[nodiscard]] Count period() const;
  [[nodiscard]] Count match_of(GameId id) const { return id / seats_; }

  /// The id of this shard's game at that place in its log.
  [[nodiscard]] GameId id_at(Count index) const {
    if (shard_.count == 1) return index;
    return (((match_of(index) * shard_.count) + shard_.index) * seats_) + (index % seats_);
  }

  [[nodiscard]] Fixture fixture(GameId id) const { return pairings_->fixture(id); }
  [[nodiscard]] bool allows(const Fixture& stored) const { return pairings_->allows(stored); }

  /// Takes played or stored games in order, and passes over any that it has had.
  void add_result(const Record& record);

  [[nodiscard]] Opening opening(Round round) const;
  /// What a stored game must begin with.
  [[nodiscard]] Opening opening_of(const Record& stored) const;
  [[nodiscard]] bool has_deals() const { return openings_->empty() && !opening(0).start.empty(); }
  /// The rounds after which the openings start again; more than any run has, if they never do.
  [[nodiscard]] Round opening_cycle() const;

 private:
  const GameType* game_;
  Options rules_;
  Seat seats_;
  Shard shard_;
  bool has_matches_;
  // Shared, since a merge has a schedule for each shard.
  std::shared_ptr<Pairings> pairings_;
  std::shared_ptr<const std::vector<Opening>> openings_;
  Count games_per_round_;
  Random deals_;
  /// On a cache line of its own, since the workers read the rest.
  alignas(64) Count results_ = 0;
};

}  // namespace roundrobin
