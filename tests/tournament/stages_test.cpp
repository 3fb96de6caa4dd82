#include <gmock/gmock.h>

#include <functional>
#include <set>

#include "tournament/schedule/staged.hpp"

namespace roundrobin {
namespace {

/// Gives the half points of the first seat.
using Outcomes = std::function<int(const Fixture&)>;

struct Staging {
  std::vector<Fixture> games;
  std::vector<Encounter> encounters;
};

Staging stage(const Scheduling& scheduling, std::size_t players, const Outcomes& outcome) {
  std::vector<std::string> names;
  while (names.size() < players) names.push_back(std::to_string(names.size()));
  const auto pairings = make_pairings(scheduling, names, 2, Random(players));
  Staging made;
  while (made.games.size() < pairings->games()) {
    Record record{.fixture = made.games.emplace_back(pairings->fixture(made.games.size()))};
    const int half_points = outcome(record.fixture);
    record.places = {half_points > 0 ? 1 : 2, half_points < 2 ? 1 : 2};
    EXPECT_LT(record.fixture.round, pairings->rounds());
    pairings->add_result(record);
  }
  made.encounters = pairings->encounters();
  return made;
}

int earlier_player_wins(const Fixture& game) { return game.players[0] < game.players[1] ? 2 : 0; }

int by_chance(const Fixture& game) {
  return static_cast<int>(Random(game.id).fork(game.players[0]).below(3));
}

void expect_all_to_meet_before_any_meet_again(std::size_t players, const Outcomes& outcome) {
  SCOPED_TRACE(players);
  const Count cycle = players - 1 + (players % 2);
  const Staging swiss =
      stage({.kind = ScheduleKind::Swiss, .rounds = 1, .stages = cycle + 1}, players, outcome);
  std::set<std::pair<PlayerId, PlayerId>> met;
  std::vector<std::multiset<PlayerId>> present(cycle + 1);
  for (const Encounter& each : swiss.encounters) {
    present[each.stage].insert(each.a);
    if (each.b) present[each.stage].insert(*each.b);
    const bool is_new = met.insert(std::minmax({each.a, each.b.value_or(each.a)})).second;
    ASSERT_EQ(is_new, each.stage < cycle) << "in stage " << each.stage;
  }
  for (const auto& seated : present) {
    ASSERT_EQ(seated.size(), players);
    ASSERT_EQ(std::set(seated.begin(), seated.end()).size(), players);
  }
}

TEST(Swiss, RepeatsNoPairingAndNoByeWhileAnotherIsLeft) {
  for (std::size_t players = 2; players <= 14; ++players) {
    expect_all_to_meet_before_any_meet_again(players, earlier_player_wins);
    expect_all_to_meet_before_any_meet_again(players, by_chance);
  }
}

TEST(Swiss, HeavyRepeatsNoneInLargeFields) {
  for (const std::size_t players : {18U, 22U, 29U, 30U, 41U, 62U, 100U}) {
    expect_all_to_meet_before_any_meet_again(players, earlier_player_wins);
    expect_all_to_meet_before_any_meet_again(players, by_chance);
  }
}

TEST(Swiss, PairsEqualScoresAndGivesTheByeToALoser) {
  const Staging even =
      stage({.kind = ScheduleKind::Swiss, .rounds = 2, .stages = 3}, 16, earlier_player_wins);
  std::vector<Encounter> before;
  for (const Encounter& each : even.encounters) {
    std::erase_if(before = even.encounters,
                  [&](const Encounter& other) { return other.stage >= each.stage; });
    const std::vector<SwissScore> scores = swiss_scores(16, before);
    EXPECT_EQ(scores[each.a].half_points, scores[each.b.value_or(0)].half_points);
  }
  EXPECT_EQ(swiss_scores(16, even.encounters)[0].half_points, 6);

  const Staging odd =
      stage({.kind = ScheduleKind::Swiss, .rounds = 1, .stages = 2}, 9, earlier_player_wins);
  const Encounter& bye = odd.encounters.back();
  EXPECT_FALSE(bye.b);
  EXPECT_EQ(swiss_scores(9, odd.encounters)[bye.a].half_points, 2);
}

TEST(Knockout, KeepsTheBestSeedsApartAndGivesThemTheByes) {
  for (std::size_t players = 2; players <= 20; ++players) {
    const Staging cup =
        stage({.kind = ScheduleKind::Knockout, .rounds = 2}, players, earlier_player_wins);
    EXPECT_EQ(cup.games.size(), 4 * (players - 1));
    EXPECT_EQ(cup.encounters.back().winner, 0);
    EXPECT_EQ(cup.encounters.back().b, 1);
    for (const Encounter& each : cup.encounters)
      EXPECT_EQ(!each.b, each.stage == 0 && each.a < std::bit_ceil(players) - players);
  }
}

TEST(Knockout, BreaksTiesByFurtherGamesAndThenBySeed) {
  const Staging cup =
      stage({.kind = ScheduleKind::Knockout, .rounds = 1}, 4,
            [](const Fixture& game) { return game.players[0] == 3 && game.round == 2 ? 2 : 1; });
  EXPECT_EQ(cup.encounters[0].winner, 3);
  EXPECT_EQ(cup.encounters[0].tie_break_games, 4);
  EXPECT_EQ(cup.encounters[1].winner, 1);
  EXPECT_EQ(cup.encounters[1].tie_break_games, 16);
  EXPECT_EQ(cup.encounters[2].winner, 1);
  EXPECT_EQ(cup.games.size(), 6 + 18 + 18);
}

TEST(Adaptive, SpendsItsBudgetOnThoseWhoAreLevel) {
  // Only 4 and 5 are not ordered by every game.
  const Staging run =
      stage({.kind = ScheduleKind::Adaptive, .total_games = 400}, 10, [](const Fixture& game) {
        return game.has(4) && game.has(5) ? 1 : earlier_player_wins(game);
      });
  EXPECT_EQ(run.games.size(), 400);
  EXPECT_GT(std::ranges::count_if(run.games,
                                  [](const Fixture& game) { return game.has(4) && game.has(5); }),
            100);
}

TEST(Stages, ArePairedAsStoredRunsHaveThem) {
  const auto digest = [](const Scheduling& scheduling) {
    Random all(0);
    for (const Fixture& game : stage(scheduling, 13, by_chance).games)
      all = all.fork(game.round).fork(game.players[0]).fork(game.players[1]);
    return all.next();
  };
  EXPECT_EQ(digest({.kind = ScheduleKind::Swiss, .rounds = 1, .stages = 15}),
            14248275281081102767U);
  EXPECT_EQ(digest({.kind = ScheduleKind::Knockout, .rounds = 1}), 4213876243965128030U);
  EXPECT_EQ(digest({.kind = ScheduleKind::Adaptive, .total_games = 2000}), 9747025516303193125U);
}

}  // namespace
}  // namespace roundrobin
