#include <set>

#include "engine/rummikub/legality.hpp"
#include "engine/rummikub/notation.hpp"
#include "engine/rummikub/solver.hpp"
#include "strategies/core/spec.hpp"
#include "strategies/rummikub/style.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin::rummikub {
namespace {

/// The tiles that a player places, which the referee must accept.
Tiles placed(const std::string& spec, std::string_view position, const Rules& rules = {},
             Seed seed = 0) {
  const View view = read_position(rules, position);
  Turn turn{.random = Random(seed)};
  const Move move = Spec("rummikub", spec).make_player<Rummikub>().choose(view, turn).move;
  return move.is_draw() ? Tiles{} : check_play(view, move.table);
}

std::string placed_text(const std::string& spec, std::string_view position,
                        const Rules& rules = {}) {
  return to_text(placed(spec, position, rules).list());
}

TEST(RummikubGreedy, PlacesTheMostTilesOnEveryReferenceRow) {
  for (const Row& row : reference("rummikub_max_tiles")) {
    EXPECT_EQ(placed("greedy", row.at("position")).size(), std::stoi(row.at("max_tiles")))
        << row.at("position");
  }
}

TEST(RummikubRepair, FindsOnlyLegalPlaysWithinItsBudget) {
  for (const Queue queue : {Queue::BreadthFirst, Queue::AStar}) {
    std::size_t plays = 0;
    for (const Row& row : reference("rummikub_max_tiles")) {
      const View view = read_position({}, row.at("position"));
      const Found found = repair_search(view, view.rack, queue, 300);
      EXPECT_LE(found.expansions, 300);
      for (const Play& play : found.plays)
        ASSERT_EQ(check_play(view, play.table), play.placed) << row.at("position");
      plays += found.plays.size();
    }
    EXPECT_GT(plays, 1000);
  }
}

TEST(RummikubRepair, GoesOnFromLegalTablesAndRearranges) {
  for (const std::string spec : {"greedy:finder=bfs", "greedy:finder=astar"}) {
    EXPECT_EQ(placed(spec, "k1 k2 k3|r7 r8 r9 ; k4 r10 ; opened").size(), 2);
    EXPECT_EQ(placed(spec, "- ; k2 k3 k4 b7 o7 r7 ; unopened").size(), 6);
    EXPECT_EQ(placed(spec, "r1 r2 r3 r4 r5 ; r3 ; opened").size(), 1);
    EXPECT_EQ(placed(spec, "k7 b7 J ; o7 r1 r2 ; opened").size(), 3);
  }
}

TEST(RummikubSmart, KeepsJokersAndSetsUntilItCanGoOut) {
  EXPECT_EQ(placed_text("smart", "r1 r2 r3 ; r4 k7 b7 o7 J b1 o12 ; opened"), "r4");
  EXPECT_EQ(placed_text("smart", "r1 r2 r3 ; r4 k7 b7 o7 J ; opened"), "k7 b7 o7 r4 J");
  EXPECT_EQ(placed_text("smart", "- ; k10 b10 o10 r1 r2 r3 J b5 ; unopened"), "k10 b10 o10");
}

TEST(RummikubSmart, LeavesNoLooseTileThatItCouldHavePlayed) {
  for (const Row& row : reference("rummikub_max_tiles")) {
    const View view = read_position({}, row.at("position"));
    const int tiles = placed("smart", row.at("position")).size();
    const Tiles numbered = view.rack.without_jokers();
    const Tiles loose = numbered - tiles_on(most_tiles({.rules = {.meld = 0}}, numbered).table);
    EXPECT_GE(tiles, view.has_opened() ? most_tiles(view, loose).tiles
                                       : std::min(1, std::stoi(row.at("max_tiles"))))
        << row.at("position");
  }
}

TEST(RummikubHoarder, OpensAndThenOnlyGoesOut) {
  EXPECT_EQ(placed_text("hoarder", "- ; k10 b10 o10 r1 ; unopened"), "k10 b10 o10");
  EXPECT_EQ(placed_text("hoarder", "r1 r2 r3 ; r4 r5 k9 ; opened"), "-");
  EXPECT_EQ(placed_text("hoarder", "r1 r2 r3 ; r4 r5 ; opened"), "r4 r5");
  EXPECT_EQ(placed_text("hoarder", "r1 r2 r3 ; r4 r5 k9 ; opened", {.must_play = true}), "r4");
}

TEST(RummikubRandom, DrawsOnlyWithoutAPlayAndSamplesThemAll) {
  for (const Row& row : reference("rummikub_max_tiles")) {
    EXPECT_EQ(placed("random", row.at("position")).empty(), row.at("max_tiles") == "0")
        << row.at("position");
  }
  std::set<Tiles> choices;
  for (Seed seed = 0; seed < 200; ++seed)
    choices.insert(placed("random", "r2 r3 r4|k7 b7 o7 ; r1 r5 r7 b13 ; opened", {}, seed));
  EXPECT_EQ(choices.size(), 7);
}

TEST(RummikubStyles, NeverDrawAgainstMustPlayWhateverTheirFinderMisses) {
  EXPECT_EQ(placed_text("greedy:finder=bfs,budget=1", "r1 r2 r3 ; r4 k9 ; opened"), "-");
  EXPECT_EQ(
      placed_text("greedy:finder=bfs,budget=1", "r1 r2 r3 ; r4 k9 ; opened", {.must_play = true}),
      "r4");
}

}  // namespace
}  // namespace roundrobin::rummikub
