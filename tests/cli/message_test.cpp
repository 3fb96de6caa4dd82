// Nothing is ignored in silence, and no figure misleads.

#include "tests/support/outside.hpp"
#include "tournament/format/cells.hpp"

namespace roundrobin {
namespace {

using Messages = WithPrograms;

TEST_F(Messages, ALimitNamesWhoIsNotHeldToIt) {
  const auto warnings = [&](const std::string& command) { return ok(command + " --no-save").err; };
  EXPECT_THAT(warnings("run minimax wdiff1 --games 2 --move-time 1ms"),
              HasSubstr("--move-time applies to outside programs, and not to minimax, wdiff1"));
  EXPECT_THAT(warnings("run expert hard --games 2 --clock 60"), HasSubstr("and not to hard\n"));
  EXPECT_THAT(warnings("run hard --games 2 --memory 1G " + fickle("1")),
              HasSubstr("and not to hard\n"));
  EXPECT_THAT(warnings("compare hard easy --sample 2 --move-time 10s"), HasSubstr("--move-time"));
  EXPECT_THAT(ok("doctor hard --start-time 1").err, HasSubstr("--start-time"));
  ok("run hard easy --games 2 --out out");
  EXPECT_EQ(ok("run --resume out --quiet").err, "");
}

TEST_F(Messages, ContradictionsAreRefused) {
  expect_refusal("compare a=alphabeta:depth=2 b=alphabeta:depth=4 --depth 3",
                 {"a has a depth of its own"});
  ok("play hard easy --out played");
  expect_refusal("run random hard --config played/manifest.json", {"one game of `play`"});
  for (const auto& [text, words] :
       {std::pair(R"({"games": 2, "games": 4})", "'games' twice"),
        std::pair(R"({"games": 2, "Games": 4})", "'games' twice"),
        std::pair(R"({"players": {"a": "hard", "a": "easy"}})", "'a' twice"),
        std::pair(R"({"players": [{"spec": "wdiff1", "depth": 5}]})", "no field 'depth'")}) {
    write("config.json", text);
    expect_refusal("run --config config.json", {words});
  }
}

TEST_F(Messages, WhatHasNoEffectIsSaid) {
  ok("run hard easy --games 2 --out out");
  for (const auto& [command, words] :
       {std::pair("run hard easy --games 4 --games 2 --no-save", "only the last counts"),
        std::pair("run --game rummikub --rule meld=0 --rule meld=1 greedy random --games 2",
                  "only the last counts"),
        std::pair("run hard easy --games 2 --openings none --plies 3", "--plies has no effect"),
        std::pair("compare wdiff1 --depth 2 --sample 2", "stands for depth=1"),
        std::pair("sprt --counts 0,0,0,0,500 --max-games 10", "--max-games has no effect"),
        std::pair("show out 0 --player hard", "--player has no effect")})
    EXPECT_THAT(ok(command).err, HasSubstr(words)) << command;
}

TEST_F(Messages, WhatWasAskedIsDone) {
  write("config.json", R"({"games": 4, "players": [{"name": null, "spec": "hard"}, "easy"]})");
  EXPECT_EQ(ok("run --config config.json --out out --format json").json()["players"][0]["name"],
            "hard");

  const std::string before = shell("cat out/*").out;
  const JsonValue estimate = ok("run --resume out --games 10 --dry-run --format json").json();
  EXPECT_EQ(std::tuple(estimate["games"], estimate["stored_games"]), std::tuple(6, 4));
  expect_refusal("run --resume out --seed 2 --dry-run", {"seed 1, not 2"});
  EXPECT_EQ(shell("cat out/*").out, before);

  ok("export out --to pgn --out games.pgn");
  shell("cp games.pgn copy.pgn");
  const Ran imported = ok("import games.pgn ./games.pgn copy.pgn --format json");
  EXPECT_EQ(imported.json()["games"], 4);
  EXPECT_THAT(imported.err, HasSubstr("copy.pgn is left out"));

  write("one.csv", "name,command\na,cat\n");
  write("two.csv", "name,command\nb,cat\n");
  EXPECT_EQ(ok("run hard --roster one.csv --roster two.csv --games 2 --format json")
                .json()["players"]
                .size(),
            3);
}

TEST(Rounding, IsTheSameFromEitherSideAndAddsUp) {
  for (int halves = 0; halves <= 400; ++halves) {
    const double score = halves / 400.0;
    const double other = (400 - halves) / 400.0;
    for (const int decimals : {0, 1}) {
      EXPECT_EQ(in_percent(score, decimals), in_percent(1 - other, decimals));
      EXPECT_NEAR(std::stod(in_percent(score, decimals)) + std::stod(in_percent(other, decimals)),
                  100, 1e-9);
    }
  }
  EXPECT_EQ(in_percent(1 - 0.805, 0), "20");
}

TEST_F(Messages, MoreGamesAreThoseForFourChancesInFiveIfTheGapIsReal) {
  write("table", "a,b,wins,draws,losses\nx,y,55,0,45\n");
  EXPECT_THAT(ok("rate table --full").out, HasSubstr("80% chance to tell, if the gap is real"));
  EXPECT_THAT(ok("rate table").out, HasSubstr("If the lead is real"));
  // The textbook's size for telling 55% from 50%: (1.96 + 0.84)^2 / (4 * 0.05^2) = 784.
  EXPECT_NEAR(100 + ok("rate table --format json").json()["neighbours"][0]["more_games"].get<int>(),
              784, 40);
}

TEST_F(Messages, HeavyAChanceRepeatIsNoCauseForAWarning) {
  const Ran ran = ok("run a=random b=random --games 500000 --no-save --format json --quiet");
  const JsonValue pair = ran.json()["pairs"][0];
  ASSERT_LT(pair["fresh_rounds"], pair["rounds"]);
  EXPECT_EQ(ran.err, "");
}

TEST_F(Messages, AStrategyOfAnotherGameNamesIt) {
  expect_refusal("run smart random", {"unknown othello strategy 'smart'", "--game rummikub"});
  expect_refusal("run --game rummikub wdiff3 random", {"--game othello"});
}

TEST_F(Messages, ACommandTakesAsManyOperandsAsItsUsageShows) {
  for (const std::string words : {"show", "verify", "merge", "perft"})
    expect_refusal(words, {"too few", "roundrobin " + words});
  for (const std::string words : {"show a 1 2", "verify a b", "list a", "sprt easy medium hard"})
    expect_refusal(words, {"too many"});
}

}  // namespace
}  // namespace roundrobin
