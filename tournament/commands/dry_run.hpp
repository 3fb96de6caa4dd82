#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "engine/core/workers.hpp"
#include "tournament/format/document.hpp"
#include "tournament/settings/config.hpp"

namespace roundrobin {

/// Estimates a run's length by playing a sample of its games for a moment.
class DryRun {
 public:
  /// `stored` games have been played already.
  DryRun(const Config& config, Count stored);

  [[nodiscard]] Document report() const;

 private:
  const Config& config_;
  unsigned threads_;
  Count stored_;
  Schedule schedule_;
  std::unique_ptr<Referee> referee_;
  std::atomic<Count> finished_ = 0;
  Count sampled_ = 0;
  double seconds_ = 0;
  Workers<Record> workers_;
};

}  // namespace roundrobin
