// Ratings and groups for many players, against the plain ways to find them.

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "engine/core/random.hpp"
#include "tournament/stats/graph.hpp"
#include "tournament/stats/ratings.hpp"

namespace roundrobin {
namespace {

using Opponent = std::function<std::size_t(PlayerId, Random&)>;

/// Each player has games against those that `opponent` draws, a fifth of them drawn.
std::vector<Meeting> field_of(std::size_t players, int games_each, const Opponent& opponent) {
  Random random(1);
  std::vector<Elo> elo(players);
  for (Elo& each : elo) each = 600 * random.unit();
  std::map<std::pair<PlayerId, PlayerId>, Sample> samples;
  for (PlayerId player = 0; player < players; ++player) {
    for (int game = 0; game < games_each; ++game) {
      const auto other = static_cast<PlayerId>(opponent(player, random) % players);
      const auto [a, b] = std::minmax(player, other);
      const Count decided = random.unit() < score_of(elo[a] - elo[b]) ? 2 : 0;
      if (a != b) samples[{a, b}].add(1, random.below(5) == 0 ? 1 : decided);
    }
  }
  std::vector<Meeting> meetings;
  meetings.reserve(samples.size());
  for (const auto& [ids, sample] : samples)
    meetings.push_back({.a = ids.first, .b = ids.second, .sample = sample});
  return meetings;
}

/// The mean and the largest of the margins' errors, as shares of the exact ones.
std::pair<double, double> errors_of_sparse_fit(int games_each, const Opponent& opponent,
                                               std::optional<PlayerId> anchor = {}) {
  constexpr std::size_t kPlayers = kMostFittedExactly + 20;
  const std::vector<Meeting> meetings = field_of(kPlayers, games_each, opponent);
  const Ratings sparse = fit_ratings(kPlayers, meetings, RoundScatter(), anchor);
  const Ratings exact =
      fit_ratings(kPlayers, meetings, RoundScatter(), anchor, Shrinkage::Off, Exactness::Always);
  std::vector<double> errors;
  const auto compare = [&](Elo found, Elo right) {
    errors.push_back(found == right ? 0 : std::abs((found / right) - 1));
  };
  for (PlayerId id = 0; id < kPlayers; ++id) {
    EXPECT_NEAR(sparse.players[id].elo, exact.players[id].elo, 2e-4);
    compare(sparse.players[id].margin.value_or(0), exact.players[id].margin.value_or(0));
  }
  for (std::size_t at = 0; at < exact.gaps.size(); ++at) {
    if (sparse.gaps[at].above == exact.gaps[at].above &&
        sparse.gaps[at].below == exact.gaps[at].below)
      compare(sparse.gaps[at].margin, exact.gaps[at].margin);
  }
  EXPECT_GE(errors.size(), 3 * kPlayers / 2);
  double sum = 0;
  for (const double error : errors) sum += error;
  return {sum / static_cast<double>(errors.size()), std::ranges::max(errors)};
}

TEST(LargeField, HeavyHasTheExactRatingsAndNearlyTheExactMargins) {
  using testing::Lt;
  using testing::Pair;
  const Opponent anyone = [](PlayerId /*player*/, Random& random) { return random.next(); };
  EXPECT_THAT(errors_of_sparse_fit(30, anyone), Pair(Lt(0.01), Lt(0.04)));
  EXPECT_THAT(errors_of_sparse_fit(30, anyone, 7), Pair(Lt(0.01), Lt(0.04)));
  // Here most of a player's error comes from far away, and only the trials can find it.
  const Opponent next = [](PlayerId player, Random& /*random*/) { return player + 1; };
  const Opponent in_its_club = [](PlayerId player, Random& random) {
    return random.below(200) == 0 ? random.next()
                                  : (std::size_t{player} / 40 * 40) + random.below(40);
  };
  const Opponent in_its_pair = [](PlayerId player, Random& /*random*/) { return player ^ 1U; };
  for (const auto& [games, opponent] : {std::pair(20, next), std::pair(20, in_its_club),
                                        std::pair(1, anyone), std::pair(9, in_its_pair)})
    EXPECT_THAT(errors_of_sparse_fit(games, opponent), Pair(Lt(0.03), Lt(0.1))) << games;
}

TEST(LargeField, IsRatedAlongAChainWithSweepsAndAPlayerWithoutGames) {
  constexpr PlayerId kLinked = kMostFittedExactly + 1;
  std::vector<Meeting> meetings;
  for (PlayerId a = 0; a + 1 < kLinked; ++a) {
    Sample& sample = meetings.emplace_back(Meeting{.a = a, .b = a + 1}).sample;
    sample.add(1, 2, true, 3);
    sample.add(1, 0, true, a == 0 ? 0 : 1);
  }
  const Ratings ratings = fit_ratings(kLinked + 1, meetings, RoundScatter(), kLinked - 1);
  EXPECT_NEAR(ratings.players[1].elo, (kLinked - 2) * elo_of(0.75), 1e-3);
  EXPECT_EQ(ratings.players[0].bound, Bound::AtLeast);
  EXPECT_EQ(ratings.players[kLinked].margin, std::nullopt);
  EXPECT_GT(ratings.players[1].margin, ratings.players[kLinked - 2].margin);
}

TEST(LargeField, HasRatingsSoFarApartThatAnUpsetsChanceUnderflows) {
  constexpr PlayerId kPlayers = 600;
  std::vector<Meeting> meetings = {{.a = 0, .b = kPlayers - 1}};
  meetings[0].sample.add(1, 2);
  for (PlayerId a = 0; a + 1 < kPlayers; ++a) {
    Sample& sample = meetings.emplace_back(Meeting{.a = a, .b = a + 1}).sample;
    sample.add(1, 2, true, 9);
    sample.add(1, 0);
  }
  const Ratings ratings = fit_ratings(kPlayers, meetings, RoundScatter());
  EXPECT_NEAR(ratings.players[0].elo, (kPlayers - 1) * elo_of(0.9) / 2, 0.01);
  EXPECT_TRUE(std::isfinite(ratings.players[0].margin.value_or(NAN)));
}

TEST(LargeField, BoundsAndTiersAreThoseOfASearchFromEveryPlayer) {
  constexpr PlayerId kPlayers = 7;
  Random random(3);
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<Meeting> meetings;
    Graph scored(kPlayers);
    for (int game = 0; game < 8; ++game) {
      const auto a = static_cast<PlayerId>(random.below(kPlayers));
      const auto b = static_cast<PlayerId>((a + 1 + random.below(kPlayers - 1)) % kPlayers);
      meetings.emplace_back(Meeting{.a = a, .b = b}).sample.add(1, 2);
      scored.connect(a, b);
    }
    const auto reaches = [&](PlayerId from, PlayerId to) {
      return from == to || scored.paths_from(from)[to] != Graph::kUnreached;
    };
    const auto anchor = trial % 2 == 0 ? std::optional<PlayerId>(3) : std::nullopt;
    const Groups groups = find_groups(kPlayers, meetings, anchor);
    for (PlayerId player = 0; player < kPlayers; ++player) {
      const bool is_anchored = anchor && groups.group[*anchor] == groups.group[player];
      std::array<bool, 2> above_and_below = {true, true};
      for (PlayerId other = 0; other < kPlayers; ++other) {
        ASSERT_EQ(groups.tier[player] == groups.tier[other],
                  reaches(player, other) && reaches(other, player));
        if (is_anchored ? other != anchor : groups.group[other] != groups.group[player]) continue;
        above_and_below[0] &= reaches(player, other);
        above_and_below[1] &= reaches(other, player);
      }
      const Bound bound = groups.bound[player];
      ASSERT_THAT(above_and_below,
                  testing::ElementsAre(bound == Bound::None || bound == Bound::AtLeast,
                                       bound == Bound::None || bound == Bound::AtMost));
    }
  }
}

}  // namespace
}  // namespace roundrobin
