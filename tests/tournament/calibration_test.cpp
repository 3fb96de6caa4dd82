// The simulations of bench/calibrate.cpp at a quick size. Each limit allows three standard errors
// of the simulation itself; the full size allows none.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "bench/real_play.hpp"
#include "bench/simulations.hpp"

namespace roundrobin {
namespace {

double slack(double rate, int trials) { return 3 * std::sqrt(rate * (1 - rate) / trials); }

TEST(Calibration, HeavyIntervalsCoverTheTruth) {
  for (const World& world : worlds()) {
    const Truth truth = truth_of(world, 20'000);
    for (const auto& [games, trials] :
         {std::pair(10U, 1000), std::pair(100U, 400), std::pair(1000U, 40)}) {
      const Coverage found = coverage(world, truth, games, trials);
      SCOPED_TRACE(world.name + ' ' + std::to_string(games));
      EXPECT_GE(std::min({found.scores, found.ratings, found.gaps, found.first_seat}),
                0.93 - slack(0.93, trials));
      if (games >= 100 && truth.is_middling) {
        EXPECT_LE(std::max(found.scores, found.ratings), 0.97 + slack(0.97, 2 * trials));
        EXPECT_LE(std::max(found.gaps, found.first_seat), 0.97 + slack(0.97, trials));
      }
    }
  }
}

TEST(Calibration, HeavyIntervalsAboutPositionsMovesAndChangesCoverTheTruth) {
  constexpr int kTrials = 200;
  std::vector<KindCovered> all = compare_coverage(200, kTrials);
  for (const KindCovered& each : move_quality_coverage(40, kTrials)) all.push_back(each);
  all.push_back({"check", change_coverage(4, 0.2, 200, kTrials)});
  for (const auto& [kind, share, is_time] : all) {
    if (is_time) continue;
    EXPECT_NEAR(share, 0.95, slack(0.95, kTrials)) << kind;
  }
}

TEST(Calibration, HeavyAdaptiveOrdersAClassFromHalfTheGames) {
  const Ordering whole = ordering("round-robin", 400, 10, 150);
  const Ordering adaptive = ordering("adaptive", 400, 10, 150);
  EXPECT_LE(2 * adaptive.games, whole.games);
  EXPECT_LE(adaptive.misplaced, whole.misplaced);
  EXPECT_GE(adaptive.covered, 0.93);
}

TEST(Calibration, HeavySprtErrsAsOftenAsItSays) {
  constexpr int kTrials = 400;
  const Sprt sprt{.elo1 = 60};
  for (const Verdict truth : {Verdict::H0, Verdict::H1}) {
    const auto [rate, coverage] = sprt_errors(sprt, truth, 0.5, kTrials);
    EXPECT_NEAR(rate, 0.05, slack(0.05, kTrials));
    EXPECT_NEAR(coverage, 0.95, slack(0.95, kTrials));
  }
}

TEST(Sprt, WaitsLongerOnlyWhereMostRoundsSplit) {
  const Sprt sprt{.elo1 = 30};
  // The first counts to reach the limit, with every further round split or with half of them.
  const auto first_to_fail = [&](Pentanomial counts, std::size_t also) {
    while (sprt.verdict(sprt.llr(counts)) != Verdict::H0) {
      ++counts[2];
      ++counts[also];
    }
    return counts;
  };
  const Pentanomial drawish = first_to_fail({0, 1, 0, 1, 0}, 2);
  EXPECT_EQ(sprt.verdict(drawish, 1, sprt.llr(drawish)), Verdict::Undecided);
  const Pentanomial lively = first_to_fail({0, 1, 0, 1, 0}, 0);
  EXPECT_EQ(sprt.verdict(lively, 1, sprt.llr(lively)), Verdict::H0);
}

TEST(Calibration, HeavyCheckRarelyFailsAReshuffleOfTies) {
  constexpr int kTrials = 150;
  EXPECT_LE(false_alarm_rate(20, kTrials), 0.05 + slack(0.05, kTrials));
}

}  // namespace
}  // namespace roundrobin
