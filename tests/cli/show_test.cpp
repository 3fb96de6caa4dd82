// From a forfeit to a debugger.

#include <algorithm>

#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

using Show = WithPrograms;

TEST_F(Show, FiltersByResultAndOpponentAsTheStandingsCount) {
  ok("run random easy diff1 --rule size=4 --openings none --games 30 --out out");
  const auto count = [&](const std::string& filter) {
    return ok("show out --format json " + filter).json_lines().size();
  };
  const JsonValue player = summary("out")["players"][0];
  EXPECT_EQ(count("--player random --result win"), player["wins"]);
  EXPECT_EQ(count("--player random --result draw"), player["draws"]);
  EXPECT_EQ(count("--player random --result loss --result draw"), 60 - player["wins"].get<int>());
  EXPECT_EQ(count("--player random --opponent easy --result win"),
            summary("out")["pairs"][0]["wins"]);
  EXPECT_EQ(count("--result forfeit"), 0);
  expect_refusal("show out --result win", {"--player NAME"});
  expect_refusal("show out --opponent esy", {"easy"});
}

TEST_F(Show, PrintsACommandThatRepeatsEachForfeit) {
  ok(fmt::format("run \"it's\"={} random --games 4 --out 'my run'", fickle("1 crash cheat")));
  const std::vector<JsonValue> lost =
      ok("show 'my run' --result forfeit --format json").json_lines();
  std::vector<std::string> lines = lines_of(ok("show 'my run'").out);
  const std::string lead = "To repeat that decision: ";
  std::erase_if(lines, [&](const std::string& line) { return !line.starts_with(lead); });
  ASSERT_EQ(lines.size(), lost.size());
  ASSERT_GT(lines.size(), 0);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Ran ran = shell(lines[i].substr(lead.size()) + " --requests requests.txt");
    EXPECT_EQ(ran.exit, 4);
    EXPECT_EQ(ran.json()["cause"], lost[i]["forfeits"][0]["cause"]);
    const Ran alone = shell("python3 fickle_bot.py 1 crash cheat <requests.txt");
    EXPECT_TRUE(alone.exit == 1 || lines_of(alone.out).back() == "d4") << alone.out;
  }
}

TEST_F(Show, AnyDecisionOfARandomPlayerCanBeRepeated) {
  ok("run a=random b=random --openings none --games 2 --out out");
  const std::string moves = games("out")[1]["moves"];
  for (const std::size_t move : {1U, 2U, 9U}) {
    const Ran ran =
        ok(fmt::format("analyze {} --from out --id 1 --move {}", move % 2 == 1 ? 'b' : 'a', move));
    EXPECT_EQ(ran.json()["move"], moves.substr(2 * (move - 1), 2));
  }
  expect_refusal("analyze a --from out --id 1 --move 99", {"nobody chose move 99"});
  expect_refusal("analyze a --from out --id 2 --move 1", {"no game 2"});
}

}  // namespace
}  // namespace roundrobin
