// Outside programs that behave, and people.

#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

using Kits = WithPrograms;

std::string lisp(const std::string& arguments) {
  return fmt::format("'bot:cmd=sbcl --script {}'", arguments);
}

TEST_F(Kits, PlayWithoutForfeit) {
  ok(fmt::format("run {} random --games 20 --out othello", python("kits/othello_bot.py")));
  ok(fmt::format("run --game rummikub --rule seats=3 {} random greedy --games 6 --out rummikub",
                 python("kits/rummikub_bot.py")));
  for (const std::string folder : {"othello", "rummikub"}) {
    for (const JsonValue& game : games(folder))
      EXPECT_EQ(game["end"], "normal") << game["forfeits"];
    ok("check --exact " + folder);
  }
  EXPECT_THAT(ok("doctor --game rummikub " + python("kits/rummikub_bot.py")).out,
              HasSubstr("r1 r2 r3|k10 k11 k12"));
}

TEST_F(Kits, TheLispKitPlaysWithoutForfeitAndItsSolutionBreaksTiesFairly) {
  if (lacks("command -v sbcl")) GTEST_SKIP() << "SBCL is not installed";
  ok(fmt::format("run {} random --games 20 --out out", lisp("kits/othello-bot.lisp")));
  EXPECT_EQ(summary("out")["players"][0]["forfeits"], 0);
  ok("check --exact out");
  ok("doctor --against alphabeta:depth=3 " +
     lisp("solutions/othello-search.lisp random-ties 3 weighted"));
}

TEST_F(Kits, HeavyTheLispSolutionPrintsThePublishedTable) {
  if (lacks("command -v sbcl")) GTEST_SKIP() << "SBCL is not installed";
  for (const std::string search : {"minimax", "alphabeta"}) {
    std::string with;
    for (const auto& [name, arguments] :
         {std::pair("diff1", "1 discs"), std::pair("diff3", "3 discs"),
          std::pair("wdiff1", "1 weighted"), std::pair("wdiff3", "3 weighted")}) {
      with +=
          fmt::format(" --with {}={}", name,
                      lisp(fmt::format("solutions/othello-search.lisp {} {}", search, arguments)));
    }
    // The depth-5 players make the same moves either way, so the quick ones stand in; the minimax
    // table is compared where they do not appear.
    const std::vector<std::string> printed = lines_of(ok("course --search alphabeta" + with).out);
    const std::vector<std::string> published = lines_of(published_table(search));
    ASSERT_EQ(printed.size(), published.size());
    for (std::size_t row = 0; row < printed.size(); ++row) {
      if (search == "alphabeta" || published[row].find("diff5") == std::string::npos) {
        EXPECT_EQ(printed[row], published[row]);
      }
    }
  }
}

TEST_F(Kits, ThePythonSolutionPlaysTheBuiltInMoves) {
  for (const auto& [built_in, arguments] :
       {std::pair("wdiff3", "alphabeta 3 weighted"),
        std::pair("minimax:depth=2,eval=discs", "minimax 2 discs")}) {
    ok(fmt::format("run x={} random --games 4 --record moves --out ours", built_in));
    ok(fmt::format("run x={} random --games 4 --record moves --out theirs",
                   python(std::string("solutions/othello_search.py ") + arguments)));
    EXPECT_EQ(games("ours"), games("theirs"));
    shell("rm -r ours theirs");
  }
}

using Doctor = WithPrograms;

TEST_F(Doctor, NamesUnflushedOutputAndDebugText) {
  for (const auto& [mode, words] : {std::pair("unflushed", "flush each reply"),
                                    std::pair("garbage", "debug text belongs on standard error"),
                                    std::pair("exit", "out of ideas")}) {
    const Ran ran = rr("doctor --format json --move-time 1 --start-time 1 " + mock(mode));
    EXPECT_EQ(ran.exit, 1);
    EXPECT_THAT(ran.out, HasSubstr(words));
  }
  EXPECT_THAT(ok("doctor " + mock("fine")).out, HasSubstr("answered d8"));
}

TEST_F(Doctor, HeavyGradesASearchAndCatchesTheUsualRandomTieMistake) {
  const auto failed_checks = [&](const std::string& player, const std::string& reference) {
    std::vector<std::string> failed;
    const JsonValue report =
        rr(fmt::format("doctor {} --against {} --format json", player, reference)).json();
    for (const JsonValue& check : report["checks"]) {
      if (check["passed"] == false) failed.push_back(check["check"]);
    }
    return failed;
  };
  const std::string solution = "solutions/othello_search.py ";
  EXPECT_THAT(failed_checks(python(solution + "random-ties 2 discs"), "diff3:depth=2,ties=random"),
              testing::IsEmpty());
  EXPECT_THAT(failed_checks(python(solution + "alphabeta 1 discs"), "diff1:ties=random"),
              testing::ElementsAre("ties"));
  EXPECT_THAT(failed_checks(python(solution + "alphabeta 1 discs"), "diff3"),
              testing::Contains("values"));
  edit("solutions/othello_search.py",
       "if value > best:", "if value > best or (value == best and random.random() < 0.5):");
  EXPECT_THAT(failed_checks(python(solution + "alphabeta 2 discs"), "diff3:depth=2"),
              testing::Contains("moves from the best set"));
}

TEST_F(Doctor, HoldsARummikubBotToTheRulesAndToTheTilesPlaced) {
  const std::string always_draws = "doctor --game rummikub " + mock("fine");
  ok(always_draws);
  EXPECT_EQ(rr(always_draws + " --rule must-play").exit, 1);
  EXPECT_EQ(rr(always_draws + " --against greedy").exit, 1);
  ok("doctor --game rummikub 'bot:cmd=roundrobin serve greedy' --against greedy");
}

using Play = Program;

TEST_F(Play, TakesAPersonThroughAGameOnATerminal) {
  // The shortest game, with a slip, a hint and an undo on the way.
  write("keys", "a1\nhint\nundo\nf5\nf6\nundo\n34\nc3\nb3\nd2\ne1\nd6\nd7\ne3\nf4\n");
  const Ran ran =
      shell("NO_COLOR=1 script -qec 'roundrobin play human human --out out' /dev/null <keys");
  EXPECT_EQ(ran.exit, 0);
  for (const char* shown : {"3  - - - * - - - -", "a1 is illegal; Black can play d3 c4 f5 e6",
                            "wdiff5 suggests", "no move of yours", "human wins"}) {
    EXPECT_THAT(ran.out, HasSubstr(shown));
  }
  EXPECT_EQ(games("out").at(0)["moves"], "d3c3b3d2e1d6d7e3f4");
  EXPECT_EQ(ok("verify out --format json").json()["finished"], true);
}

TEST_F(Play, AnnouncesPassesAndEndsCleanlyAtTheEndOfInput) {
  const Ran ran =
      shell("printf '%s\\n' d3 c3 b3 b2 f5 a3 a1 c1 | roundrobin play human human --out out");
  EXPECT_EQ(ran.exit, 0);
  EXPECT_THAT(ran.out, HasSubstr("plays c1, and Black must pass"));
  EXPECT_EQ(games("out").at(0)["forfeits"][0]["cause"], "left the game");
  ok("verify out");
  expect_refusal("run human random", {"`play`"});
}

TEST_F(Play, ShowsARummikubPlayerOnlyTheirOwnRack) {
  const Ran ran = shell(
      "(echo + k1 k2; yes draw | head -200) | roundrobin play --game rummikub --rule seats=3 "
      "greedy --seed 1 --out out");
  EXPECT_THAT(ran.out, HasSubstr("'k1 k2' is an illegal set"));
  EXPECT_THAT(ran.out, HasSubstr("seat 1  14 tiles, unopened"));
  EXPECT_EQ(games("out").at(0)["players"], JsonValue({"human", "greedy", "smart"}));
  EXPECT_EQ(games("out").at(0)["end"], "normal");
  ok("verify out");
}

}  // namespace
}  // namespace roundrobin
