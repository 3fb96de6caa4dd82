#include "tournament/referee/reference_work.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "tournament/referee/stopwatch.hpp"

namespace roundrobin {
namespace {

/// Arithmetic, calls and branches that cannot be foreseen, as in a search. Stored baselines are
/// measured in this work, so it must never change.
[[gnu::noinline]] std::uint64_t walk(Random& random, int depth) {
  std::uint64_t best = random.next();
  if (depth == 0) return best;
  for (auto children = 1 + (best >> 62); children > 0; --children)
    best = std::max(best, std::rotl(walk(random, depth - 1), depth));
  return best;
}

Seconds time_the_work() {
  constexpr int kDepth = 3;
  constexpr int kWalks = 64;
  // Each lap has other branches, or the processor would learn them.
  thread_local Random random(0);
  std::array<Seconds, 3> laps{};
  Stopwatch stopwatch;
  for (Seconds& lap : laps) {
    stopwatch.start();
    for (int each = 0; each < kWalks; ++each) random = Random(walk(random, kDepth) ^ random.next());
    lap = stopwatch.stop().cpu;
  }
  std::ranges::sort(laps);
  return laps[1];  // an interrupt may have fallen in one
}

}  // namespace

Seconds reference_time() {
  constexpr std::chrono::milliseconds kFresh{4};
  thread_local std::chrono::steady_clock::time_point measured;
  thread_local Seconds time{};
  if (time == Seconds() || std::chrono::steady_clock::now() - measured > kFresh) {
    time = time_the_work();
    measured = std::chrono::steady_clock::now();
  }
  return time;
}

}  // namespace roundrobin
