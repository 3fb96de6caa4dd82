#pragma once

#include <vector>

#include "engine/platform/file.hpp"
#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// What one step's games showed.
struct StepResult {
  /// In half points, of the values ahead over those behind.
  std::int64_t lead = 0;
  /// Of the tuned player.
  Count forfeits = 0;
};

/// steps.jsonl, from which and tuning.json the whole search follows. It holds the folder's lock.
class StepLog {
 public:
  /// Throws InputError if it is damaged, or another tuning has it.
  explicit StepLog(const std::filesystem::path& path);

  /// Those that it had when it was opened.
  [[nodiscard]] const std::vector<StepResult>& stored() const { return stored_; }

  /// Throws RunFailure.
  void append(Count step, const StepResult& result) const;

 private:
  OutputFile file_;
  std::vector<StepResult> stored_;
};

}  // namespace roundrobin
