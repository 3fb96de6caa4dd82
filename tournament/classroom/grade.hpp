#pragma once

#include "tournament/roundrobin.hpp"
#include "tournament/settings/settings.hpp"

namespace roundrobin {

struct GradePlan {
  /// The terms of the games, without players. Its `games` are the fewest against each opponent.
  Settings settings;
  /// One or the other: a class, or a single student's `[NAME=]SPEC`.
  std::optional<std::filesystem::path> roster{};
  std::optional<std::string> player{};
  std::filesystem::path rubric;
  std::filesystem::path out;
  /// As it was typed.
  std::optional<std::string> most_games{};
};

/// Writes the gradebook, the marks and each student's feedback, and plays only the games that `out`
/// lacks. Throws InputError or RunFailure.
Results grade(const GradePlan& plan, const Observer& observer, std::stop_token stop);

}  // namespace roundrobin
