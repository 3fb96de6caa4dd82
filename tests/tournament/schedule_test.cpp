#include "tournament/settings/config.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "tournament/results/pair_tally.hpp"
#include "tournament/schedule/tables.hpp"
#include "tournament/settings/settings.hpp"

namespace roundrobin {
namespace {

/// How often each two players share a table, with the lower id first.
std::vector<int> meetings(const std::vector<Seating>& tables, std::size_t players, Seat seats) {
  std::vector<int> counts(players * players);
  for (const Seating& table : tables) {
    for (Seat a = 0; a < seats; ++a) {
      for (Seat b = 0; b < a; ++b)
        ++counts.at((std::min(table[a], table[b]) * players) + std::max(table[a], table[b]));
    }
  }
  return counts;
}

TEST(Tables, HeavyBringEveryPairTogetherEquallyOften) {
  std::vector<std::size_t> fields = {100, 101, 102, kMostPlayers};
  for (std::size_t players = 4; players <= 42; ++players) fields.push_back(players);
  for (const std::size_t players : fields) {
    for (Seat seats = 2; seats <= kMostSeats; ++seats) {
      const std::vector<Seating> tables = choose_tables(players, seats, {}, Random(players));
      const std::vector<int> counts = meetings(tables, players, seats);
      const auto pairs = static_cast<std::ptrdiff_t>(players * (players - 1) / 2);
      ASSERT_GT(counts[1], 0);
      ASSERT_EQ(std::ranges::count(counts, counts[1]), pairs) << players << ' ' << seats;
      ASSERT_EQ(std::ranges::count(counts, 0), std::ssize(counts) - pairs);
      ASSERT_LE(tables.size(), std::max<std::size_t>(500, 2 * players * players));
    }
  }
}

TEST(Tables, OfAGauntletAllHaveItsPlayer) {
  for (Seat seats = 2; seats <= kMostSeats; ++seats) {
    const std::vector<Seating> tables = choose_tables(20, seats, {0}, Random(1));
    const std::vector<int> counts = meetings(tables, 20, seats);
    EXPECT_EQ(std::count(counts.begin(), counts.begin() + 20, tables.size() * (seats - 1) / 19),
              19);
  }
}

TEST(Schedule, PlaysEachDealFromEverySeatAndEveryOrderInTurn) {
  const Config config =
      resolve({.values = {{"game", "rummikub"}, {"rules", "seats=4"}, {"games", "22"}}});
  const Schedule schedule = config.schedule();
  ASSERT_EQ(schedule.games(), 24);
  std::set<Seating> orders;
  for (Round round = 0; round < 6; ++round) {
    Seating expected = schedule.fixture(4 * round).players;
    for (GameId id = 4 * round; id < 4 * (round + 1); ++id) {
      EXPECT_EQ(schedule.fixture(id).round, round);
      EXPECT_EQ(schedule.fixture(id).players, expected);
      orders.insert(expected);
      std::ranges::rotate(expected, expected.begin() + 1);
    }
    EXPECT_NE(schedule.opening(round).start, schedule.opening(round + 1).start);
  }
  EXPECT_EQ(orders.size(), 24);
}

/// The fresh rounds among 300, from 100 openings, with room to remember only 20 rounds.
double fresh_rounds(bool deterministic) {
  PairTally pair(0, 1, 40);
  for (Round round = 0; round < 300; ++round) {
    for (Hash seat = 1; seat <= 2; ++seat)
      pair.add(1, 0, Random(deterministic ? round % 100 : round).fork(seat).next());
    pair.end_round(round, round % 100);
  }
  EXPECT_TRUE(pair.distinct.overflowed());
  return pair.meeting.sample.fresh_rounds();
}

TEST(PairTally, TellsRepeatsFromNewGamesPastItsCap) {
  EXPECT_EQ(fresh_rounds(true), 100);
  EXPECT_EQ(fresh_rounds(false), 300);
}

}  // namespace
}  // namespace roundrobin
