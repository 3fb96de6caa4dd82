// Prints the calibration tables of docs/statistics.md, and exits 1 if any figure misses its limit.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/simulations.hpp"

namespace roundrobin {
namespace {

bool calibrate_intervals() {
  bool holds = true;
  fmt::print("| field | 10 games | 100 games | 1,000 games |\n|---|---|---|---|\n");
  for (const World& world : worlds()) {
    const Truth truth = truth_of(world, 2'000'000);
    fmt::print("| {} |", world.name);
    for (const Count games : {10U, 100U, 1000U}) {
      const auto [scores, ratings] = coverage(world, truth, games, 10'000);
      const bool is_right =
          std::min(scores, ratings) >= 0.93 &&
          (games < 100 || !truth.is_middling || std::max(scores, ratings) <= 0.97);
      fmt::print(" {:.1f} / {:.1f}{} |", 100 * scores, 100 * ratings, is_right ? "" : " MISS");
      holds &= is_right;
    }
    fmt::print("\n");
  }
  return holds;
}

bool calibrate_sprt() {
  constexpr int kTrials = 2000;
  bool holds = true;
  fmt::print("\n| test | alpha | false H1 | beta | false H0 |\n|---|---|---|---|---|\n");
  for (const Sprt& sprt :
       {Sprt{}, Sprt{.elo0 = -10, .elo1 = 0}, Sprt{.elo1 = 30, .alpha = 0.1, .beta = 0.02}}) {
    fmt::print("| [{}, {}] |", sprt.elo0, sprt.elo1);
    for (const auto& [truth, rate] :
         {std::pair(Verdict::H0, sprt.alpha), std::pair(Verdict::H1, sprt.beta)}) {
      const double found = sprt_error_rate(sprt, truth, kTrials);
      const bool is_right = std::abs(found - rate) <= 3 * std::sqrt(rate * (1 - rate) / kTrials);
      fmt::print(" {:.0f}% | {:.1f}%{} |", 100 * rate, 100 * found, is_right ? "" : " MISS");
      holds &= is_right;
    }
    fmt::print("\n");
  }
  return holds;
}

bool calibrate_check() {
  bool holds = true;
  fmt::print("\n| games a pairing | false alarms |\n|---|---|\n");
  for (const Count games : {20U, 200U}) {
    const double found = false_alarm_rate(games, 1000);
    fmt::print("| {} | {:.1f}%{} |\n", games, 100 * found, found <= 0.05 ? "" : " MISS");
    holds &= found <= 0.05;
  }
  return holds;
}

}  // namespace
}  // namespace roundrobin

int main() {
  bool holds = roundrobin::calibrate_intervals();
  holds &= roundrobin::calibrate_check();
  holds &= roundrobin::calibrate_sprt();
  return holds ? 0 : 1;
}
