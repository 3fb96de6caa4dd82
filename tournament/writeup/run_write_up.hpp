#pragma once

#include "tournament/tally/accuracy.hpp"
#include "tournament/tally/summary.hpp"
#include "tournament/tally/survey.hpp"
#include "tournament/writeup/write_up.hpp"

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
};

WriteUp write_up(const RunFacts& facts);

std::vector<std::string> run_findings(const RunFacts& facts);
std::vector<Illustration> run_figures(const RunFacts& facts);

}  // namespace roundrobin
