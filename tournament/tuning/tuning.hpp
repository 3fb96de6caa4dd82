#pragma once

#include "tournament/commands/plan.hpp"
#include "tournament/text/json.hpp"
#include "tournament/tuning/tunable.hpp"
#include "tournament/tuning/tune.hpp"

namespace roundrobin {

/// Everything that decides a tuning, checked: what tuning.json holds.
struct Tuning {
  /// Of a plan, and of the folder that it resumes. Tries the player. Throws InputError.
  static Tuning of(const TunePlan& plan);

  /// The test's manifest, with the field `tune`.
  [[nodiscard]] std::string text() const;

  /// Against opponents, each of the two sets of values plays a round of its own.
  [[nodiscard]] Count games_per_round() const { return opponents.empty() ? 2 : 4; }
  [[nodiscard]] Count rounds() const { return games / games_per_round(); }

  Tunable player;
  std::vector<Spec> opponents;
  Count games;
  /// Of the confirming test, with the starting values on both sides.
  Config test;
  /// The plan's own words.
  Json asked;
};

}  // namespace roundrobin
