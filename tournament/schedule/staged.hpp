#pragma once

// Schedules in which results decide who meets next. Their games have two seats.
//
// A stored run is checked by pairing it again, so no release may change what these decide. For the
// same reason they use no library's mathematics, which may differ between machines in the last bit.

#include "tournament/schedule/pairings.hpp"

namespace roundrobin {

using Pair = std::pair<PlayerId, PlayerId>;

/// The bookkeeping that they share.
class Staged : public Pairings {
 public:
  [[nodiscard]] Count games_per_round() const final { return stages_.back().games_per_round(); }
  [[nodiscard]] Fixture fixture(GameId id) const final;
  [[nodiscard]] bool allows(const Fixture& stored) const final {
    return stored.id < paired_ && stored == fixture(stored.id);
  }
  [[nodiscard]] TableGames table_of(const Fixture& game) const final;
  [[nodiscard]] GameRange stage() const final {
    return {.first = stages_.back().first, .end = paired_};
  }
  void add_result(const Record& record) final;

 protected:
  /// Whether each table plays every round, or each has one round to itself.
  enum class Rounds : bool { Shared, OneEach };

  void add_stage(std::vector<Pair> tables, Round first_round, Round rounds,
                 Rounds how = Rounds::Shared);

 private:
  /// `half_points` are those of the pair's first player.
  virtual void add_game(std::size_t table, Pair pair, Count half_points) = 0;
  /// May add the next one.
  virtual void end_stage() = 0;

  struct Stage {
    GameId first;
    Round first_round;
    Rounds how;
    std::vector<Pair> tables;

    [[nodiscard]] Count games_per_round() const {
      return how == Rounds::Shared ? 2 * tables.size() : 2;
    }
    [[nodiscard]] std::size_t table_of(GameId id) const { return (id - first) / 2 % tables.size(); }
  };

  [[nodiscard]] const Stage& stage_of(GameId id) const;

  std::vector<Stage> stages_;
  GameId paired_ = 0;
  Count results_ = 0;
};

/// The players in an order that the seed and their names fix, however they were listed.
std::vector<PlayerId> draw_lots(const std::vector<std::string>& names, Random random);

std::unique_ptr<Pairings> make_swiss(const Scheduling& scheduling,
                                     const std::vector<std::string>& names, Random random);
std::unique_ptr<Pairings> make_knockout(const Scheduling& scheduling, std::size_t players);
std::unique_ptr<Pairings> make_adaptive(const Scheduling& scheduling,
                                        const std::vector<std::string>& names, Random random);

}  // namespace roundrobin
