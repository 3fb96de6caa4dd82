#pragma once

#include <memory>

#include "tournament/schedule/scheduling.hpp"

namespace roundrobin {

/// Who meets whom in each game: the part in which the kinds of schedule differ. It must depend on
/// nothing but its settings and the results of its finished stages, so that a stored run can be
/// checked and resumed.
class Pairings {
 public:
  virtual ~Pairings() = default;

  [[nodiscard]] virtual Count games() const = 0;
  [[nodiscard]] virtual Count games_per_round() const = 0;
  /// Any thread may ask, about any id below `games_paired`.
  [[nodiscard]] virtual Fixture fixture(GameId id) const = 0;
  /// Whether a stored game may have these players.
  [[nodiscard]] virtual bool allows(const Fixture& stored) const {
    return stored == fixture(stored.id);
  }

  /// A kind that goes by results, as a knockout does, pairs one stage at a time. It is given each
  /// result once, in order, and pairs the next stage when it has had the last of this one.
  [[nodiscard]] virtual Count games_paired() const { return games(); }
  virtual void add_result(const Record& /*record*/) {}
};

/// `names` are the players'. `random` is the run's stream.
std::unique_ptr<Pairings> make_pairings(const Scheduling& scheduling,
                                        const std::vector<std::string>& names, Seat seats,
                                        Random random);

}  // namespace roundrobin
