#pragma once

#include "tournament/report/write_up.hpp"
#include "tournament/results/accuracy.hpp"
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
  int accuracy_horizon = 0;

  [[nodiscard]] const GameSolver& solver() const { return manifest.game->about.defaults.solver; }
};

WriteUp write_up(const RunFacts& facts);

std::vector<std::string> run_findings(const RunFacts& facts);
std::vector<Illustration> run_figures(const RunFacts& facts);

}  // namespace roundrobin
