#pragma once

#include <chrono>
#include <memory>

namespace roundrobin {

/// The thread that made this object, as other threads see it for as long as it runs.
class WatchedThread {
 public:
  WatchedThread();

  /// Whether it is known to be running, or to be waiting only for a core.
  [[nodiscard]] bool wants_to_run() const;
  [[nodiscard]] std::chrono::nanoseconds cpu_time() const;

 private:
  struct Handle;

  std::shared_ptr<const Handle> handle_;
};

}  // namespace roundrobin
