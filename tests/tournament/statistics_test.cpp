#include <gmock/gmock.h>

#include <cmath>

#include "tests/support/reference.hpp"
#include "tournament/run/sequential.hpp"
#include "tournament/stats/paired.hpp"

namespace roundrobin {
namespace {

using testing::ElementsAre;

Sample sample_of(const Pentanomial& counts) {
  Sample sample;
  for (Count half_points = 0; half_points < counts.size(); ++half_points)
    sample.add(2, half_points, true, counts[half_points]);
  return sample;
}

Meeting meeting(PlayerId a, PlayerId b, const Pentanomial& counts) {
  return {.a = a, .b = b, .sample = sample_of(counts)};
}

std::vector<Bound> bounds_of(const Ratings& ratings) {
  std::vector<Bound> bounds;
  bounds.reserve(ratings.players.size());
  for (const Rating& rating : ratings.players) bounds.push_back(rating.bound);
  return bounds;
}

TEST(Sprt, MatchesFishtest) {
  for (const Row& row : reference("sprt")) {
    for (const auto& [column, model] : {std::pair("llr_logistic", EloModel::Logistic),
                                        std::pair("llr_normalized", EloModel::Normalized)}) {
      if (row.at(column) == "NA") continue;
      const Sprt sprt{
          .elo0 = std::stod(row.at("elo0")), .elo1 = std::stod(row.at("elo1")), .model = model};
      EXPECT_NEAR(sprt.llr(parse_counts(row.at("counts"))), std::stod(row.at(column)), 1e-6)
          << row.at("counts");
    }
  }
}

TEST(Sprt, IsFiniteAndMirroredOverItsWholeRange) {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    Pentanomial counts{};
    for (Count& count : counts)
      count = random.below(2) * static_cast<Count>(std::pow(10, 9 * random.unit()));
    const EloModel model = trial % 2 == 0 ? EloModel::Logistic : EloModel::Normalized;
    const Elo largest = model == EloModel::Logistic ? kLargestLogisticElo : kLargestNormalizedElo;
    const Elo elo0 = -largest * random.unit();
    const Elo elo1 = largest * random.unit();
    const double llr = Sprt{.elo0 = elo0, .elo1 = elo1, .model = model}.llr(counts);
    std::ranges::reverse(counts);
    ASSERT_TRUE(std::isfinite(llr));
    ASSERT_NEAR((Sprt{.elo0 = -elo1, .elo1 = -elo0, .model = model}.llr(counts)), -llr,
                1e-3 * (1 + std::abs(llr)));
  }
}

TEST(Sample, NeverClaimsCertainty) {
  for (const Pentanomial& counts : {Pentanomial{0, 0, 0, 0, 100}, Pentanomial{100, 0, 0, 0, 0},
                                    Pentanomial{0, 0, 1000, 0, 0}, Pentanomial{0, 0, 0, 0, 1}}) {
    const Estimate estimate = sample_of(counts).estimate();
    EXPECT_GT(estimate.high - estimate.low, 0.001);
    EXPECT_TRUE(0 <= estimate.low && estimate.low <= estimate.score &&
                estimate.score <= estimate.high && estimate.high <= 1);
  }
}

TEST(Sample, IsWilsonsIntervalOnTheEffectiveSize) {
  // 100 won rounds: the dispersion is 0.75, so there are 132 trials, and 132 / (132 + 1.96^2).
  EXPECT_NEAR(sample_of({0, 0, 0, 0, 100}).estimate().low, 0.971721, 1e-6);
  EXPECT_DOUBLE_EQ(sample_of({5, 0, 10, 0, 5}).estimate().los, 0.5);
}

TEST(Ratings, MarkSweepsAsBoundsAndKeepTheirOrder) {
  const std::vector chain = {meeting(0, 1, {0, 0, 0, 0, 5}), meeting(1, 2, {1, 0, 2, 0, 2}),
                             meeting(2, 3, {0, 0, 0, 0, 1})};
  const Ratings by_mean = fit_ratings(4, chain, RoundScatter());
  EXPECT_THAT(by_mean.order, ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(bounds_of(by_mean),
              ElementsAre(Bound::AtLeast, Bound::Loose, Bound::Loose, Bound::AtMost));
  const Ratings anchored = fit_ratings(4, chain, RoundScatter(), 2);
  EXPECT_THAT(bounds_of(anchored),
              ElementsAre(Bound::AtLeast, Bound::None, Bound::None, Bound::AtMost));
  EXPECT_EQ(anchored.players[2].elo, 0);
  EXPECT_NEAR(anchored.players[1].elo, elo_of(0.6), 1e-3);
}

TEST(Ratings, GiveEachDisconnectedGroupItsOwnScale) {
  const Ratings ratings = fit_ratings(
      5, {meeting(0, 2, {1, 0, 0, 0, 3}), meeting(1, 3, {0, 0, 9, 0, 0})}, RoundScatter());
  EXPECT_THAT(ratings.order, ElementsAre(0, 2, 1, 3, 4));
  EXPECT_NEAR(ratings.players[0].elo, elo_of(0.75) / 2, 1e-3);
  EXPECT_GT(ratings.players[1].margin, 1);
  EXPECT_EQ(ratings.players[4].margin, std::nullopt);
  EXPECT_EQ(ratings.gaps.size(), 2);
}

TEST(Ratings, HeavyStayFiniteOnAnyTable) {
  Random random(2);
  for (int trial = 0; trial < 500; ++trial) {
    std::vector<Meeting> meetings;
    for (PlayerId a = 0; a < 8; ++a) {
      for (PlayerId b = a + 1; b < 8; ++b) {
        const auto wins = static_cast<Count>(std::pow(10, 9 * random.unit()));
        if (random.below(3) == 0)
          meetings.push_back(meeting(a, b, {random.below(4) / 3, 0, 0, 0, wins}));
      }
    }
    for (const Rating& rating : fit_ratings(8, meetings, RoundScatter()).players) {
      ASSERT_TRUE(std::isfinite(rating.elo) && std::isfinite(rating.margin.value_or(1)) &&
                  rating.margin.value_or(1) > 0)
          << trial;
    }
  }
}

TEST(Cycles, AreReportedOnlyIfSignificantAmongAllPairs) {
  const auto ring = [](const Pentanomial& counts) {
    return std::vector{meeting(0, 1, counts), meeting(1, 2, counts), meeting(2, 0, counts)};
  };
  EXPECT_THAT(significant_cycles(3, ring({5, 0, 20, 0, 25})), ElementsAre(Cycle{0, 1, 2}));
  const Pentanomial significant_alone = {9, 0, 20, 0, 21};
  ASSERT_GT(sample_of(significant_alone).estimate().low, 0.5);
  EXPECT_THAT(significant_cycles(3, ring(significant_alone)), testing::IsEmpty());
}

TEST(PairedSample, NeedsFiveLostRoundsAsTheSignTestDoes) {
  PairedSample sample;
  for (int round = 0; round < 50; ++round) sample.add(2, 2, 2);
  EXPECT_LT(sample.change().low, -1);
  for (int lost = 0; lost < 4; ++lost) sample.add(2, 2, 0);
  EXPECT_GT(sample.p_of_loss(), 0.05);
  sample.add(2, 2, 0);
  EXPECT_LT(sample.p_of_loss(), 0.05);
}

TEST(Holm, StepsDownUntilOneFails) {
  EXPECT_THAT(significant_together({0.04, 0.01, 0.03}, 0.05), ElementsAre(false, true, false));
  EXPECT_THAT(significant_together({0.04, 0.01, 0.02}, 0.05), ElementsAre(true, true, true));
}

}  // namespace
}  // namespace roundrobin
