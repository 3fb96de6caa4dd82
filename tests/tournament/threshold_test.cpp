#include "tournament/stats/threshold.hpp"

#include "engine/core/random.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/simulations.hpp"

namespace roundrobin {
namespace {

TEST(Threshold, LooksDoubleUpToTheLimit) {
  EXPECT_THAT(doubling_looks(20, 320), testing::ElementsAre(20, 40, 80, 160, 320));
  EXPECT_THAT(doubling_looks(20, 50), testing::ElementsAre(20, 40, 50));
  EXPECT_THAT(doubling_looks(20, 20), testing::ElementsAre(20));
}

TEST(Threshold, IsReachedByAnEqualScore) {
  for (int tenths = 0; tenths <= 1000; ++tenths) {
    EXPECT_TRUE(reaches(tenths / 1000.0, tenths / 10.0 / 100)) << tenths;
    EXPECT_FALSE(reaches((tenths - 0.5) / 1000, tenths / 10.0 / 100)) << tenths;
  }
}

TEST(Threshold, WithOneLookIsInDoubtJustWithinTheInterval) {
  Random random(16);
  for (int trial = 0; trial < 2000; ++trial) {
    const Count games = 1 + random.below(200);
    const auto wins = static_cast<double>(random.below(games + 1));
    const Estimate estimate =
        binomial_estimate(wins / static_cast<double>(games), static_cast<double>(games));
    const double threshold = random.unit();
    const bool is_within = estimate.low < threshold && threshold < estimate.high;
    EXPECT_EQ(is_within_chance(estimate, threshold, 1), is_within);
    EXPECT_TRUE(is_within_chance(estimate, threshold, 5) || !is_within);
  }
}

TEST(Threshold, OfNothingIsAlwaysMetAndOfEverythingNeverSurely) {
  EXPECT_FALSE(is_within_chance(binomial_estimate(0, 10), 0, 5));
  EXPECT_TRUE(is_within_chance(binomial_estimate(1, 1000), 1, 5));
  EXPECT_FALSE(is_within_chance(binomial_estimate(0.9, 10), 1, 5));
  EXPECT_TRUE(is_within_chance({.score = 1}, 0.5, 1));
}

TEST(Threshold, IsSeldomWronglyCalledClear) {
  for (const double threshold : {0.5, 0.7, 0.9}) {
    const MarkErrors errors = mark_errors(threshold, 4000);
    EXPECT_LE(errors.above, 0.025) << threshold;
    EXPECT_LE(errors.below, 0.025) << threshold;
  }
}

}  // namespace
}  // namespace roundrobin
