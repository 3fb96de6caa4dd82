// The simulations of bench/calibrate.cpp at a quick size. Each limit allows three standard errors
// of the simulation itself; the full size allows none.

#include <gtest/gtest.h>

#include <cmath>

#include "bench/simulations.hpp"

namespace roundrobin {
namespace {

double slack(double rate, int trials) { return 3 * std::sqrt(rate * (1 - rate) / trials); }

TEST(Calibration, IntervalsCoverTheTruth) {
  for (const World& world : worlds()) {
    const Truth truth = truth_of(world, 20'000);
    for (const auto& [games, trials] :
         {std::pair(10U, 1000), std::pair(100U, 400), std::pair(1000U, 40)}) {
      const Coverage found = coverage(world, truth, games, trials);
      SCOPED_TRACE(world.name + ' ' + std::to_string(games));
      EXPECT_GE(std::min(found.scores, found.ratings), 0.93 - slack(0.93, trials));
      if (games >= 100 && truth.is_middling) {
        EXPECT_LE(std::max(found.scores, found.ratings), 0.97 + slack(0.97, 2 * trials));
      }
    }
  }
}

TEST(Calibration, SprtErrsAsOftenAsItSays) {
  constexpr int kTrials = 400;
  const Sprt sprt{.elo1 = 60};
  EXPECT_NEAR(sprt_error_rate(sprt, Verdict::H0, kTrials), sprt.alpha, slack(sprt.alpha, kTrials));
  EXPECT_NEAR(sprt_error_rate(sprt, Verdict::H1, kTrials), sprt.beta, slack(sprt.beta, kTrials));
}

TEST(Calibration, CheckRarelyFailsAReshuffleOfTies) {
  constexpr int kTrials = 150;
  EXPECT_LE(false_alarm_rate(20, kTrials), 0.05 + slack(0.05, kTrials));
}

}  // namespace
}  // namespace roundrobin
