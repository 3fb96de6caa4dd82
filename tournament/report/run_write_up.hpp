#pragma once

#include "tournament/report/write_up.hpp"
#include "tournament/results/accuracy.hpp"
#include "tournament/results/judge.hpp"
#include "tournament/results/summary.hpp"
#include "tournament/results/survey.hpp"

namespace roundrobin {

/// What was learnt from a folder of games.
struct RunFacts {
  const Manifest& manifest;
  Summary summary;
  Timing timing;
  Survey survey;
  /// Empty if the run is finished.
  std::optional<Count> planned_games{};
  /// A sequential test's own account.
  Document test{};
  /// By player, if it was asked for.
  std::vector<Accuracy> accuracy{};
  Judging judging{};
  JudgedGames judged_games{};
  /// The one player whose view this is.
  std::optional<PlayerId> player{};
  /// Leaves out the command, the seed and the rules, which may name people and files.
  bool is_discreet = false;

  [[nodiscard]] const GameSolver& solver() const { return manifest.game->about.defaults.solver; }
};

WriteUp write_up(const RunFacts& facts);

Table blunders_table(const std::vector<std::pair<std::string, Blunder>>& blunders);

std::vector<std::string> run_findings(const RunFacts& facts);
std::vector<Illustration> run_figures(const RunFacts& facts);

}  // namespace roundrobin
