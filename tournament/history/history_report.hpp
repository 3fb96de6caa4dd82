#pragma once

#include "tournament/history/history.hpp"
#include "tournament/history/revision.hpp"
#include "tournament/report/write_up.hpp"

namespace roundrobin {

struct HistoryResult {
  HistoryPlan plan;
  /// Oldest first. At least one has played.
  std::vector<Revision> revisions;
  std::optional<Revision> overall{};
};

Document report(const HistoryResult& result);

/// The page with its tables and figures, and the files for github-action-benchmark. Throws
/// RunFailure.
void publish(const HistoryResult& result, const std::filesystem::path& folder);

}  // namespace roundrobin
