#pragma once

#include <chrono>

namespace roundrobin {

struct MoveCost {
  std::chrono::nanoseconds cpu{};
  /// For a core, while the machine ran something else.
  std::chrono::nanoseconds waited{};
  /// An outside program's wait for anything else, such as a server or a GPU.
  std::chrono::duration<double> asleep{};
};

/// Times the work of this thread in CPU time. That clock takes longer to read than a quick move to
/// make, so it is consulted only after a lap long enough to have been interrupted.
class Stopwatch {
 public:
  Stopwatch();

  void start() { began_ = Clock::now(); }
  /// Since `start`, less what reading the clock costs.
  MoveCost stop();

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point began_;
  /// How far the wall clock was ahead of the CPU's when they were last compared.
  std::chrono::nanoseconds lead_;
};

}  // namespace roundrobin
