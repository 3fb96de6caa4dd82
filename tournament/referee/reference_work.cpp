#include "tournament/referee/reference_work.hpp"

#include <algorithm>
#include <array>
#include <concepts>

namespace roundrobin {
namespace {

void mix(std::uint64_t& lane) {
  lane = (lane ^ (lane >> 30)) * 0xbf58476d1ce4e5b9;
  // The compiler can neither leave this out nor rearrange it, so any build does the same work.
  asm volatile("" : "+r"(lane));
}

/// When another thread shares the core, players slow by 1.4 to 2.2 times. With five lanes this work
/// is between the two. Stored baselines are measured in it, so it must never change.
template <std::same_as<std::uint64_t>... Lane>
void work(Lane... lane) {
  constexpr int kTurns = 5000;
  for (int turn = 0; turn < kTurns; ++turn) (mix(lane), ...);
}

Seconds time_the_work() {
  constexpr std::uint64_t kLane = 1;
  std::array<Seconds, 3> laps{};
  for (Seconds& lap : laps) {
    // The CPU clock moves in jumps, which would swamp so short a lap.
    const auto began = std::chrono::steady_clock::now();
    work(kLane, kLane, kLane, kLane, kLane);
    lap = std::chrono::steady_clock::now() - began;
  }
  std::ranges::sort(laps);
  return laps[1];  // an interrupt may have fallen in one
}

}  // namespace

Seconds reference_time() {
  constexpr int kLapsBetween = 500;  // 4 ms, unless the build is a slow one
  thread_local std::chrono::steady_clock::time_point measured;
  thread_local Seconds time{};
  if (std::chrono::steady_clock::now() - measured > kLapsBetween * time) {
    time = time_the_work();
    measured = std::chrono::steady_clock::now();
  }
  return time;
}

}  // namespace roundrobin
