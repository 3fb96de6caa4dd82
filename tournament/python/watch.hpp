#pragma once

// Ending a call of the user's code from outside, when its time is up or Ctrl-C is pressed.

#include <atomic>
#include <optional>
#include <vector>

#include "engine/platform/watched_thread.hpp"
#include "strategies/core/turn.hpp"
#include "tournament/python/interpreter.hpp"

namespace roundrobin::python {

/// How often a watcher should look.
inline constexpr std::chrono::milliseconds kTick{10};

/// One thread's calls of the user's code, which do not nest.
class Watch {
 public:
  enum class Ending : std::uint8_t { InTime, Late, Cancelled };

  static Watch& of_this_thread();
  static std::vector<std::shared_ptr<Watch>> all();

  // For the thread itself.

  void begin(std::optional<Seconds> limit);
  Ending end();
  [[nodiscard]] bool is_calling() const { return call_ != kNone; }
  /// In a new process, where it is another thread to the system.
  void start_afresh() { thread_ = WatchedThread(); }

  // For one watcher.

  /// Needs no lock. Returns by how much the call under way is late, if it is. As with outside
  /// programs, waiting for a core is not charged.
  std::optional<Seconds> look();
  /// Needs no lock.
  [[nodiscard]] bool is_late() const { return call_ != kNone && late_call_ == call_; }
  /// These raise an exception in the call under way, if there is one.
  void interrupt_if_late();
  void cancel();

 private:
  using Clock = std::chrono::steady_clock;
  using CallNumber = std::uint64_t;
  static constexpr CallNumber kNone = 0;

  void raise(nb::handle exception);

  WatchedThread thread_;
  unsigned long python_id_ = PyThread_get_thread_ident();
  CallNumber calls_ = 0;
  std::atomic<CallNumber> call_ = kNone;
  std::atomic<CallNumber> late_call_ = kNone;
  std::atomic<Seconds> limit_ = Seconds::max();
  bool has_exception_ = false;
  bool is_cancelled_ = false;

  // What the watcher saw at its last look.
  CallNumber seen_call_ = kNone;
  Clock::time_point seen_at_;
  Seconds seen_cpu_{};
  Seconds spent_{};
};

}  // namespace roundrobin::python
