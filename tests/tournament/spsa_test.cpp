#include "tournament/stats/spsa.hpp"

#include <gmock/gmock.h>

#include <numeric>

namespace roundrobin {
namespace {

/// Each step's lead is the difference in height, with noise, in some unit.
Spsa::Place climbed(const Spsa::Place& peak, double unit, std::uint64_t seed) {
  constexpr Count kSteps = 300;
  const auto height = [&](const Spsa::Place& place) {
    EXPECT_THAT(place, testing::Each(testing::AllOf(testing::Ge(0), testing::Le(1))));
    return -std::transform_reduce(place.begin(), place.end(), peak.begin(), 0.0, std::plus(),
                                  [](double a, double b) { return (a - b) * (a - b); });
  };
  Random noise = Random(seed).fork("noise");
  Spsa spsa(Spsa::Place(peak.size(), 0.5), Spsa::Place(peak.size(), 0), kSteps, Random(seed));
  for (Count step = 0; step < kSteps; ++step)
    spsa.advance(unit *
                 (height(spsa.ahead()) - height(spsa.behind()) + ((noise.unit() - 0.5) / 10)));
  return spsa.estimate();
}

TEST(Spsa, EndsNearThePeakWhereverItIsAndInAnyUnit) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Random random = Random(seed).fork("peak");
    const Spsa::Place peak = {random.unit(), random.unit(), random.unit()};
    const Spsa::Place end = climbed(peak, 1, seed);
    for (std::size_t i = 0; i < peak.size(); ++i) EXPECT_NEAR(end[i], peak[i], 0.1) << seed;
    EXPECT_EQ(climbed(peak, 1024, seed), end);
  }
}

TEST(Spsa, StaysWhereNothingMakesADifference) {
  Spsa spsa({0.25}, {0}, 10, Random(1));
  for (int step = 0; step < 10; ++step) spsa.advance(0);
  EXPECT_EQ(spsa.estimate(), Spsa::Place{0.25});
}

}  // namespace
}  // namespace roundrobin
