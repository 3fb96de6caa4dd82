#pragma once

#include <memory>

#include "tournament/referee/game_type.hpp"
#include "tournament/schedule/pairings.hpp"

namespace roundrobin {

/// Who plays which opening in each game, and which games are this shard's. All of it is computed
/// from a game's id and the results of finished stages, and none is stored.
class Schedule {
 public:
  Schedule(const GameType& game, const Terms& terms, const Scheduling& scheduling,
           std::unique_ptr<Pairings> pairings);

  /// The same schedule, as another shard sees it.
  [[nodiscard]] Schedule only(Shard shard) const;

  /// In the whole run, or in its latest stage.
  [[nodiscard]] Count games_per_round() const { return pairings_->games_per_round(); }
  /// In this shard.
  [[nodiscard]] Count games() const { return games_of(shard_); }
  [[nodiscard]] Count games_of(Shard shard) const;
  /// Those of them that can be played before any more results are known.
  [[nodiscard]] Count games_paired() const { return std::min(games(), stage().end); }
  [[nodiscard]] GameRange stage() const { return pairings_->stage(); }
  /// The games after which this shard's tables come round again.
  [[nodiscard]] Count period() const;
  [[nodiscard]] Count match_of(GameId id) const { return id / seats_; }

  /// The id of this shard's game at that place in its log.
  [[nodiscard]] GameId id_at(Count index) const {
    if (shard_.count == 1 || index < shard_.first) return index;
    const Count match = (match_of(index - shard_.first) * shard_.count) + shard_.index;
    return shard_.first + (match * seats_) + (index % seats_);
  }

  [[nodiscard]] Fixture fixture(GameId id) const { return pairings_->fixture(id); }
  [[nodiscard]] bool allows(const Fixture& stored) const { return pairings_->allows(stored); }
  [[nodiscard]] TableGames table_of(const Fixture& game) const { return pairings_->table_of(game); }

  /// Takes played or stored games in order, and passes over any that it has had.
  void add_result(const Record& record) { pairings_->add_result(record); }
  [[nodiscard]] std::vector<Encounter> encounters() const { return pairings_->encounters(); }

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
  Random deals_;
};

}  // namespace roundrobin
