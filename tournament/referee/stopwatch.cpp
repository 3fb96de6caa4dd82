#include "tournament/referee/stopwatch.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/platform/machine.hpp"

namespace roundrobin {
namespace {

using std::chrono::nanoseconds;
using std::chrono::steady_clock;

constexpr std::chrono::microseconds kShortestInterruption{20};

nanoseconds lead_of_wall_clock() {
  return steady_clock::now().time_since_epoch() - thread_cpu_time();
}

/// The median of laps with nothing in them.
nanoseconds empty_lap() {
  static const nanoseconds median = [] {
    std::array<nanoseconds, 101> laps{};
    for (nanoseconds& lap : laps) {
      const auto began = steady_clock::now();
      lap = steady_clock::now() - began;
    }
    std::ranges::sort(laps);
    return laps[laps.size() / 2];
  }();
  return median;
}

}  // namespace

Stopwatch::Stopwatch() : lead_(lead_of_wall_clock()) {}

MoveCost Stopwatch::stop() {
  const nanoseconds read = Clock::now() - began_;
  const nanoseconds lap = std::max(nanoseconds(1), read - empty_lap());
  if (lap < kShortestInterruption) return {.cpu = lap};
  const nanoseconds earlier = std::exchange(lead_, lead_of_wall_clock());
  const nanoseconds waited = std::clamp(lead_ - earlier, nanoseconds(), lap - nanoseconds(1));
  return {.cpu = lap - waited, .waited = waited};
}

}  // namespace roundrobin
