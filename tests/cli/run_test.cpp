#include <fmt/format.h>

#include <cmath>
#include <set>

#include "tests/support/program.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin {
namespace {

using RunCommand = Program;

TEST_F(RunCommand, AGauntletMayHaveSeveralPlayers) {
  const Ran ran =
      ok("run easy hard wdiff1 random diff1 --gauntlet random --gauntlet hard --games 2 "
         "--out two --format json");
  EXPECT_EQ(ran.err.find("warning"), std::string::npos);
  std::vector<std::string> pairs;
  const JsonValue summary = ran.json();
  for (const JsonValue& pair : summary["pairs"])
    pairs.push_back(pair["a"].get<std::string>() + ' ' + pair["b"].get<std::string>());
  EXPECT_THAT(pairs, testing::ElementsAre("easy hard", "easy random", "hard wdiff1", "hard random",
                                          "hard diff1", "wdiff1 random", "random diff1"));
  EXPECT_EQ(JsonValue::parse(read("two/manifest.json"))["format"], 2);
  ok("run --config two/manifest.json --out again");
  expect_same_results("two", "again");
}

TEST_F(RunCommand, WritesTheFolderThatScriptsExpect) {
  const Ran ran =
      ok("run deep=wdiff3 random --games 10 --seed 5 --out out --format json --record moves");
  EXPECT_EQ(ran.out, read("out/summary.json"));
  const JsonValue summary = ran.json();
  EXPECT_EQ(summary["format"], 1);
  EXPECT_EQ(summary["players"][0]["spec"],
            "alphabeta:depth=3,eval=weighted,ties=first,convention=course,order=none");
  const std::vector<JsonValue> log = games("out");
  ASSERT_EQ(log.size(), 10);
  int boards = 0;
  double points = 0;
  for (std::size_t id = 0; id < log.size(); ++id) {
    const JsonValue& game = log[id];
    const std::string final = game["final"];
    EXPECT_EQ(game["id"], id);
    EXPECT_EQ(game["opening"], id / 2);
    EXPECT_EQ(game["players"][id % 2], "deep");
    EXPECT_EQ(game["score"],
              JsonValue({std::ranges::count(final, 'X'), std::ranges::count(final, 'O')}));
    EXPECT_EQ(game["move_boards"].size(), (game["moves"].get<std::string>().size() / 2) - 8);
    boards += game["boards"][id % 2].get<int>();
    points += game["points"][id % 2].get<double>();
  }
  EXPECT_EQ(summary["players"][0]["boards"], boards);
  EXPECT_DOUBLE_EQ(summary["pairs"][0]["score"], points / 10);
}

TEST_F(RunCommand, AddingOrReorderingPlayersChangesNoOtherGames) {
  const auto games_without = [&](const std::string& folder, const std::string& name) {
    std::set<std::string> kept;
    for (JsonValue game : games(folder)) {
      game.erase("id");
      if (game["players"].dump().find(name) == std::string::npos) kept.insert(game.dump());
    }
    return kept;
  };
  for (const std::string game : {"", "--game rummikub --rule seats=3"}) {
    ok("run a=random b=random c=greedy --games 6 --out few " + game);
    ok("run c=greedy late=random b=random a=random --games 6 --out more " + game);
    EXPECT_EQ(games_without("few", "late"), games_without("more", "late"));
    EXPECT_GT(games("more").size(), games("few").size());
    shell("rm -r few more");
  }
}

TEST_F(RunCommand, OverlappedGamesAreThosePlayedOneAtATime) {
  // The first 256 rounds are timed, and like recorded games they are never overlapped.
  for (const std::string game : {"othello", "othello --rule size=6", "kalah"}) {
    const std::string run = "run a=random b=random --games 602 --game " + game;
    ok(run + " --out overlapped");
    ok(run + " --out apart --record moves");
    std::vector<JsonValue> apart = games("apart");
    for (JsonValue& each : apart) {
      for (const char* key : {"move_seats", "move_boards", "move_values"}) each.erase(key);
    }
    EXPECT_TRUE(games("overlapped") == apart) << game;
    shell("rm -r overlapped apart");
  }
}

TEST_F(RunCommand, AgreesWithTheCoursesRates) {
  // The depth-5 players are in docs/results.md; under sanitizers they would take minutes.
  const JsonValue pairs =
      ok("run random diff1 diff3 wdiff1 wdiff3 --games 1000 --no-save --format json")
          .json()["pairs"];
  int compared = 0;
  for (const Row& row : reference("course_rates")) {
    for (const JsonValue& pair : pairs) {
      if (pair["a"] != row.at("a") || pair["b"] != row.at("b")) continue;
      const double expected = (std::stod(row.at("wins")) + (std::stod(row.at("draws")) / 2)) / 1000;
      EXPECT_NEAR(pair["score"], expected, 3 * std::sqrt(2 * expected * (1 - expected) / 1000))
          << pair;
      ++compared;
    }
  }
  EXPECT_EQ(compared, 10);
}

TEST_F(RunCommand, WithNoPlayersSetsMinimaxAlphaBetaAndRandomTiesSideBySide) {
  const Ran ran = ok("run --games 2");
  EXPECT_THAT(ran.out, HasSubstr("19 players, 342 games"));
  EXPECT_THAT(ran.out, HasSubstr("alphabeta made the same moves as minimax in all 36 games"));
  EXPECT_THAT(ran.out, HasSubstr("Random ties changed the play in"));
  EXPECT_LE(lines_of(ran.out + ran.err).size(), 40);
  EXPECT_THAT(ran.err, HasSubstr("Saved in results/run-"));
}

TEST_F(RunCommand, PlaysOnlyAGauntletsPairings) {
  const JsonValue summary =
      ok("run easy hard wdiff1 random --gauntlet wdiff1 --games 4 --no-save --format json").json();
  EXPECT_EQ(summary["games"], 12);
  EXPECT_EQ(summary["players"][2]["games"], 12);
}

TEST_F(RunCommand, TakesOpeningsFromAFileInOrderAndKeepsThemInTheManifest) {
  const std::string position = "---------------------------OOO-----XX-------X------------------- X";
  write("lists/openings.txt", "\xef\xbb\xbf# mine\r\nF5 D6\r\n\r\n" + position + "; E3:+4;\r\n");
  write("lists/config.json", R"({"players": ["random", {"name": "x:y", "spec": "hard"}], // two
                                 "games": 6.0, "openings": "openings.txt"})");
  ok("run --config lists/config.json --out first");
  const std::vector<JsonValue> log = games("first");
  EXPECT_THAT(log[0]["moves"], testing::StartsWith("f5d6"));
  EXPECT_EQ(log[2]["start"], position);
  EXPECT_EQ(log[4]["opening_plies"], 2);
  shell("rm -r lists");
  ok("run --config first/manifest.json --out second");
  expect_same_results("first", "second");
  ok("verify first");
  EXPECT_EQ(
      ok("run --config first/manifest.json --games 2 --no-save --format json").json()["games"], 2);
}

TEST_F(RunCommand, WarnsOfRepeatsAndDoesNotCountThem) {
  const Ran ran = ok("run wdiff3 wdiff1 --openings none --games 200 --no-save --format json");
  EXPECT_THAT(ran.err, HasSubstr("only 2 distinct games"));
  const JsonValue summary = ran.json();
  EXPECT_EQ(summary["pairs"][0]["score_low"], 0);
  EXPECT_EQ(summary["pairs"][0]["score_high"], 1);
  EXPECT_LT(summary["players"][0]["elo_low"], 0);
  EXPECT_EQ(ok("run wdiff1 random --openings none --no-save").err, "");
}

TEST_F(RunCommand, ADryRunWritesNothingAndOutlastsNoSearch) {
  EXPECT_EQ(ok("run alphabeta:depth=1..3 --games 10 --dry-run --format json").json()["games"], 30);
  EXPECT_THAT(ok("run random minimax:depth=20 --dry-run --out out").out, HasSubstr("at least"));
  EXPECT_TRUE(std::filesystem::is_empty(path("")));
}

TEST_F(RunCommand, AFaultForfeitsOnlyItsOwnGames) {
  ASSERT_EQ(shell("roundrobin_extended run cheat thrower random hard --games 2 --out out").exit, 0);
  const std::vector<JsonValue> log = games("out");
  EXPECT_EQ(log[0]["end"], "illegal");
  EXPECT_EQ(log[0]["points"], JsonValue({0, 1}));
  EXPECT_EQ(log[1]["end"], "crash");
  EXPECT_EQ(log[1]["forfeits"][0]["cause"], R"(a "bad"\x0a\xff day)");
  EXPECT_EQ(log[11]["end"], "normal");
  EXPECT_EQ(JsonValue::parse(read("out/summary.json"))["players"][0]["forfeits"], 5);
  EXPECT_EQ(shell("roundrobin_extended verify out").exit, 0);
}

TEST_F(RunCommand, RefusesBadInputBeforeWriting) {
  write("full/notes.txt", "mine");
  write("bad.txt", "f5d6\n\nf5f5\n");
  write("broken.json", "{\n\"games\": 10,,\n}");
  write("typo.json", R"({"gmaes": 10})");
  write("future.json", R"({"format": 3})");
  write("deep.json", std::string(100'000, '['));
  write("huge.txt", "");
  std::filesystem::resize_file(path("huge.txt"), 1U << 30);
  expect_refusal("run random minmax", {"'minmax'", "did you mean 'minimax'?"});
  expect_refusal("run random minimax:dept=2", {"'dept'", "did you mean 'depth'?"});
  expect_refusal("run random minimax:eval=disks", {"did you mean 'discs'?"});
  expect_refusal("run random minimax:depth=0", {"depth", "from 1 to 60"});
  expect_refusal("run random minimax:depth=1..9999999999", {"more than 500 players"});
  expect_refusal("run random minimax:depth=3..1", {"not a range"});
  expect_refusal("run random minimax:depth=1,depth=2", {"twice"});
  expect_refusal("run random hard --games 7", {"odd", "like 8"});
  expect_refusal("run random hard --games -2", {"--games", "'-2'"});
  expect_refusal("run random random", {"duplicate", "other=random"});
  expect_refusal("run random", {"at least 2 players"});
  expect_refusal("run random $'a\\e[31m=hard'", {"control character", "\\x1b"});
  expect_refusal("run random hard --openings bad.txt", {"bad.txt, line 3", "f5 is illegal"});
  expect_refusal("run random hard --openings huge.txt", {"larger than 64 MB"});
  expect_refusal("run random hard --openings nowhere", {"no openings file"});
  expect_refusal("run --config broken.json", {"broken.json", "line 2"});
  expect_refusal("run --config typo.json", {"did you mean 'games'?"});
  expect_refusal("run --config future.json", {"format 3", "upgrade"});
  expect_refusal("run --config deep.json", {"nests"});
  expect_refusal("run random hard --out full", {"not empty"});
  expect_refusal("run random hard --gauntlet hrad", {"did you mean 'hard'?"});
  expect_refusal("run random hard --sead 3", {"did you mean '--seed'?"});
  expect_refusal("run random hard --format xml", {"--format"});
  expect_refusal("run random hard --seed 9007199254740992", {"--seed"});
  expect_refusal("rnu", {"did you mean 'run'?"});
  EXPECT_EQ(shell("ROUNDROBIN_SIMD=sse roundrobin run").exit, 2);
}

}  // namespace
}  // namespace roundrobin
