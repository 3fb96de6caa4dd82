#include <set>

#include "tests/support/program.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin {
namespace {

class CourseOnEachPath : public Program, public testing::WithParamInterface<CodePath> {};
INSTANTIATE_TEST_SUITE_P(Path, CourseOnEachPath, testing::ValuesIn(usable_code_paths()),
                         path_suffix);

TEST_P(CourseOnEachPath, PrintsThePublishedMinimaxTable) {
  EXPECT_EQ(shell("ROUNDROBIN_SIMD=" + name_of(GetParam()) + " roundrobin course").out,
            published_table("minimax"));
}

TEST_P(CourseOnEachPath, PrintsThePublishedAlphaBetaTable) {
  EXPECT_EQ(
      shell("ROUNDROBIN_SIMD=" + name_of(GetParam()) + " roundrobin course --search alphabeta").out,
      published_table("alphabeta"));
}

using OthelloCommands = Program;

TEST_F(OthelloCommands, CourseTakesAStudentsPlayers) {
  const std::string further = ok("course --search alphabeta mine=hard").out;
  EXPECT_THAT(further, testing::StartsWith(published_table("alphabeta") + "random wins="));
  EXPECT_EQ(lines_of(further).size(), 28);
  const auto swapped =
      lines_of(ok("course --search alphabeta --with diff3=minimax:eval=discs").out);
  EXPECT_EQ(swapped.at(1), lines_of(published_table("minimax")).at(1));
  EXPECT_NE(ok("course --search alphabeta --ties random").out, published_table("alphabeta"));
  expect_refusal("course --with dif3=hard", {"did you mean 'diff3'?"});
  expect_refusal("course diff1", {"duplicate"});
}

TEST_F(OthelloCommands, CourseIsRepeatableWithABotThatKeepsState) {
  write("counter.py", R"(import json, sys
for count, line in enumerate(sys.stdin):
    legal = json.loads(line)["legal"]
    print(json.dumps({"move": legal[count % len(legal)]}), flush=True)
)");
  const std::string course =
      "course --search alphabeta --with diff5=easy --with wdiff5=easy "
      "'mine=bot:cmd=python3 counter.py' --threads ";
  const auto alone = ok(course + "1");
  EXPECT_THAT(alone.err, testing::Not(testing::HasSubstr("forfeit")));
  EXPECT_EQ(ok(course + "2").out, alone.out);
}

TEST_F(OthelloCommands, PerftPrintsTheCountAlone) {
  EXPECT_EQ(ok("perft 9").out, "3005288\n");
  EXPECT_EQ(ok("perft 0").out, "1\n");
  const std::string start = "'---------------------------OX------XO--------------------------- X'";
  EXPECT_EQ(ok("perft 3 --position " + start).out, "56\n");
  EXPECT_EQ(ok("perft --position=" + start + " 3").out, "56\n");
  expect_refusal("perft -1", {"depth"});
  expect_refusal("perft 3 --position XOX", {"64"});
}

TEST_F(OthelloCommands, AnalyzeCoversMovesPassesAndFinishedGames) {
  const std::string rest(62, '-');
  write("positions", "f5\nXO" + rest + " O\nXX" + rest + " O\n");
  const auto lines = ok("analyze minimax:depth=1,eval=discs --positions positions").json_lines();
  ASSERT_EQ(lines.size(), 3);
  EXPECT_EQ(lines[0], R"({"move":"f4","value":0,"boards":3,"best":["f4","d6","f6"]})"_json);
  EXPECT_EQ(lines[1], R"({"move":"pass","value":-1000000,"boards":1,"best":["pass"]})"_json);
  EXPECT_EQ(lines[2], R"({"move":null,"value":-1000000,"boards":0,"best":[]})"_json);
  write("positions", "f5\nf5a1\n");
  expect_refusal("analyze random --positions positions", {"line 2", "a1"});
}

TEST_F(OthelloCommands, AnalyzeGivesEachLineItsOwnStream) {
  const auto lines =
      lines_of(shell("yes f5 | head -40 | roundrobin analyze diff1:ties=random --positions -").out);
  EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 3);
}

TEST_F(OthelloCommands, CompareFindsAlphaBetaEqualToMinimaxAndCheaper) {
  const JsonValue players = ok("compare --sample 50 --format json").json()["players"];
  EXPECT_EQ(players[1]["same_move"], 1);
  EXPECT_LT(players[1]["boards"], players[0]["boards"]);
  EXPECT_EQ(players[2]["same_value"], 1);
  EXPECT_LT(players[2]["same_move"], 1);
}

}  // namespace
}  // namespace roundrobin
