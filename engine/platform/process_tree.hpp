#pragma once

#include <chrono>
#include <string_view>
#include <utility>

namespace roundrobin {

/// A program and all that it has started, as the manager sees them.
class ProcessTree {
 public:
  virtual ~ProcessTree() = default;

  void pause() {
    if (!std::exchange(is_paused_, true)) stop_all();
  }
  void resume() {
    if (std::exchange(is_paused_, false)) continue_all();
  }
  [[nodiscard]] bool is_paused() const { return is_paused_; }

  /// Whether any thread is running, or would be if the machine let it.
  virtual bool wants_to_run() = 0;
  /// Whether it is known to have a file open for writing below a folder of this name.
  virtual bool writes_below(std::string_view folder) = 0;
  /// Since the program began.
  virtual std::chrono::nanoseconds cpu_time() = 0;

 private:
  virtual void stop_all() = 0;
  virtual void continue_all() = 0;

  bool is_paused_ = false;
};

}  // namespace roundrobin
