#pragma once

#include <memory>

#include "tournament/schedule/encounter.hpp"
#include "tournament/schedule/scheduling.hpp"

namespace roundrobin {

/// Where a table's games lie: a match from `first`, and a further one every `stride` games.
struct TableGames {
  GameId first = 0;
  Count stride = 0;
};

/// The games from `first` up to `end`.
struct GameRange {
  GameId first = 0;
  GameId end = 0;
};

/// Who meets whom in each game: the part in which the kinds of schedule differ. It must depend on
/// nothing but its settings and the results of its finished stages, so that a stored run can be
/// checked and resumed.
class Pairings {
 public:
  virtual ~Pairings() = default;

  /// A knockout's tie-breaks add to it as they come up.
  [[nodiscard]] virtual Count games() const = 0;
  /// In the latest stage.
  [[nodiscard]] virtual Count games_per_round() const = 0;
  /// The most that it may come to.
  [[nodiscard]] virtual Round rounds() const = 0;
  /// Any thread may ask, about any game that is paired.
  [[nodiscard]] virtual Fixture fixture(GameId id) const = 0;
  /// Whether a stored game may have these players.
  [[nodiscard]] virtual bool allows(const Fixture& stored) const {
    return stored == fixture(stored.id);
  }

  [[nodiscard]] virtual TableGames table_of(const Fixture& game) const {
    return {.first = game.id % games_per_round() / game.seats * game.seats,
            .stride = games_per_round()};
  }

  /// The latest that is paired. A kind that does not go by results has only one.
  [[nodiscard]] virtual GameRange stage() const { return {.end = games()}; }
  /// Takes the games in order, and passes over any that it has had. The last of a stage has it pair
  /// the next.
  virtual void add_result(const Record& /*record*/) {}
  [[nodiscard]] virtual std::vector<Encounter> encounters() const { return {}; }
};

/// `names` are the players'. `random` is the run's stream.
std::unique_ptr<Pairings> make_pairings(const Scheduling& scheduling,
                                        const std::vector<std::string>& names, Seat seats,
                                        Random random);

}  // namespace roundrobin
