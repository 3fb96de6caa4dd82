#include "tests/support/program.hpp"

namespace roundrobin {
namespace {

using RummikubCommands = Program;

TEST_F(RummikubCommands, FinishingOrderFeedsThePairs) {
  const JsonValue summary =
      ok("run --game rummikub --rule seats=3 --games 4 --out out --format json").json();
  const std::vector<JsonValue> log = games("out");
  ASSERT_EQ(log.size(), 24);
  int greedy_ahead = 0;
  for (const JsonValue& game : log) {
    EXPECT_EQ(game["start"], log[game["opening"].get<std::size_t>() * 12]["start"]);
    std::map<std::string, int> places;
    int total = 0;
    for (std::size_t seat = 0; seat < 3; ++seat) {
      places[game["players"][seat]] = game["places"][seat];
      total += game["score"][seat].get<int>();
    }
    EXPECT_EQ(total, 0);
    if (places.contains("greedy") && places.contains("hoarder") &&
        places["greedy"] < places["hoarder"])
      ++greedy_ahead;
  }
  EXPECT_EQ(summary["pairs"][0]["wins"], greedy_ahead);
  for (const JsonValue& pair : summary["pairs"]) EXPECT_EQ(pair["games"], 12);
  ok("verify out");
  EXPECT_THAT(ok("show out 0").out, HasSubstr("seat 2  "));
}

TEST_F(RummikubCommands, OwnPilesAreStoredOnlyWhenUsed) {
  ok("run --game rummikub smart greedy --games 2 --out usual");
  ok("run --game rummikub smart greedy --games 2 --rule own-piles --out piles");
  EXPECT_THAT(read("usual/manifest.json"), Not(HasSubstr("own-piles")));
  EXPECT_EQ(JsonValue::parse(read("piles/manifest.json"))["rules"]["own-piles"], true);
  EXPECT_EQ(games("piles")[0]["start"], games("usual")[0]["start"]);
  EXPECT_NE(games("piles")[0]["final"], games("usual")[0]["final"]);
  ok("verify piles");
}

TEST_F(RummikubCommands, AGameEndsEvenIfNobodyEverPlays) {
  ASSERT_EQ(shell("roundrobin_extended run --game rummikub --rule seats=4 a=idle b=idle c=idle "
                  "d=idle --games 4 --out out")
                .exit,
            0);
  const JsonValue game = games("out").at(0);
  EXPECT_EQ(std::ranges::count(game["moves"].get<std::string>(), 'd'), 50 + 4);
  EXPECT_EQ(game["end"], "normal");
  EXPECT_TRUE(game["boards"][0].is_null());
}

TEST_F(RummikubCommands, AForfeitTakesLastPlaceWhileTheOthersPlayOn) {
  ASSERT_EQ(shell("roundrobin_extended run --game rummikub --rule seats=3 forger greedy smart "
                  "--games 3 --out out")
                .exit,
            0);
  for (const JsonValue& game : games("out")) {
    const std::size_t seat = game["forfeits"][0]["seat"];
    EXPECT_EQ(game["players"][seat], "forger");
    EXPECT_EQ(game["places"][seat], 3);
    EXPECT_GT(game["turns"][(seat + 1) % 3], 5);
  }
  EXPECT_EQ(shell("roundrobin_extended verify out").exit, 0);
}

TEST_F(RummikubCommands, HeavyStylesRankAsTheyShould) {
  // A tenth of the study in docs/results.md, on its seed.
  const JsonValue pairs =
      ok("run --game rummikub smart random greedy --games 400 --seed 2027 --no-save --format json")
          .json()["pairs"];
  EXPECT_GT(pairs[0]["score"], 0.8);
  EXPECT_GT(pairs[1]["score"], 0.7);
  EXPECT_GT(pairs[2]["score"], 0.3);
  EXPECT_LT(pairs[2]["score"], 0.45);
}

TEST_F(RummikubCommands, AnalyzeGivesTheTilesAndTheTable) {
  write("positions", "R4 j R6 ; r5 ; Opened\n- ; k1 k2 k3 ; unopened\n");
  const auto lines = ok("analyze greedy --game rummikub --positions positions").json_lines();
  EXPECT_EQ(lines.at(0)["tiles"], 1);
  EXPECT_EQ(lines.at(0)["table"], "r4 r5 r6 J");
  EXPECT_EQ(lines.at(1)["tiles"], 0);
  EXPECT_EQ(lines.at(1)["table"], "-");
  EXPECT_EQ(ok("analyze greedy --game rummikub --rule meld=6 --positions positions")
                .json_lines()
                .at(1)["tiles"],
            3);
}

TEST_F(RummikubCommands, BadPositionsNameTheLineAndTheTile) {
  for (const auto& [position, words] :
       {std::pair("r1 r2 r3 ; r2 r2 ; opened", "third copy of r2"),
        std::pair("- ; J J J ; opened", "third copy of J"),
        std::pair("r1 r2 r4 ; k1 ; opened", "'r1 r2 r4' is an illegal set"),
        std::pair("k7 k7 b7 o7 ; k1 ; opened", "'k7 k7 b7 o7'"),
        std::pair("- ; k1 r14 ; opened", "unknown tile 'r14'"),
        std::pair("- ; g3 ; opened", "unknown tile 'g3'"), std::pair("- ; k1", "not a position")}) {
    write("positions", std::string("- ; k1 ; opened\n") + position);
    expect_refusal("analyze greedy --game rummikub --positions positions", {"line 2", words});
  }
  expect_refusal("run --game rummikub --rule seats=5", {"seats", "2 to 4"});
  expect_refusal("run --game rummikub --rule seats=3 greedy smart", {"at least 3 players"});
  expect_refusal("run --game rummikub --openings random:8", {"no openings"});
}

TEST_F(RummikubCommands, CompareHoldsFindersToTheExactMaximumAtOneBudget) {
  const JsonValue players =
      ok("compare --game rummikub --sample 60 --budget 30 --format json").json()["players"];
  ASSERT_EQ(players.size(), 3);
  EXPECT_EQ(players[0]["optimal"], 1);
  for (const JsonValue& repair : {players[1], players[2]}) {
    EXPECT_LT(repair["optimal"], 1);
    EXPECT_LE(repair["boards"], 60 * 30);
    EXPECT_GT(repair["moves_found"], 0);
    EXPECT_TRUE(repair["saving"].is_null());  // the solver's states are not their tables
  }
}

TEST_F(RummikubCommands, CompareGivesNoCreditForAPositionWithoutAPlay) {
  const JsonValue sampled =
      ok("compare --game rummikub --sample 40 --budget 1 --format json").json();
  EXPECT_EQ(sampled["playable_positions"], 40);
  write("positions", "- ; k1 k5 b2 ; opened\nk1 k2 k3|b1 b2 b3|r1 r2 r3 ; o1 o2 ; opened\n");
  const JsonValue given =
      ok("compare --game rummikub --positions positions --budget 1 --format json").json();
  EXPECT_EQ(given["playable_positions"], 1);
  EXPECT_EQ(given["players"][1]["optimal"], 0);
}

}  // namespace
}  // namespace roundrobin
