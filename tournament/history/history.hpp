#pragma once

#include "tournament/roundrobin.hpp"

namespace roundrobin {

struct HistoryPlan {
  /// As git writes a range.
  std::string revisions{};
  /// Its relative paths are those of each commit.
  std::string player{};
  std::optional<std::string> build{};
  /// Its players are the opponents. `out` is for the report, and `saves_by_date` keeps the games.
  Plan plan{};
};

/// As the calls of roundrobin.hpp. It changes the process's working folder while it plays.
Results history(const HistoryPlan& plan, const Observer& observer, std::stop_token stop);

}  // namespace roundrobin
