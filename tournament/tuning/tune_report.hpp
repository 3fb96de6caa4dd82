#pragma once

#include "tournament/report/write_up.hpp"
#include "tournament/tuning/tuning.hpp"

namespace roundrobin {

/// The best guess after some games.
struct Waypoint {
  Count games = 0;
  Values values{};
};

struct TuneResult {
  Tuning tuning;
  /// From the start to the tuned values.
  std::vector<Waypoint> path;
  /// The confirming test's own report, and its verdict.
  Document test{};
  Verdict verdict = Verdict::Undecided;
  /// Whether the test is stored, and was stopped only by its limit on games.
  bool can_go_on = false;
};

Document report(const TuneResult& result);
WriteUp write_up(const TuneResult& result);

}  // namespace roundrobin
