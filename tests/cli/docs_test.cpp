#include "tests/support/program.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin {
namespace {

using Docs = Program;

TEST_F(Docs, ShowTheExamplesThatAreCompiled) {
  const auto source = [&](const std::string& file) { return read(source_path("docs/" + file)); };
  EXPECT_THAT(source("adding-a-strategy.md"),
              HasSubstr("```cpp\n" + source("examples/corners.cpp") + "```"));
  EXPECT_THAT(source("adding-a-strategy.md"),
              HasSubstr("```cpp\n" + source("examples/edges.cpp") + "```"));
  EXPECT_THAT(source("adding-a-game.md"),
              HasSubstr("```cpp\n" + source("examples/tictactoe.cpp") + "```"));
  EXPECT_LE(lines_of(source("examples/tictactoe.cpp")).size(), 50);
  EXPECT_THAT(source("library.md"),
              HasSubstr("```cpp\n" + source("examples/library/ladder.cpp") + "```"));
}

TEST_F(Docs, TheExampleStrategyAndEvaluationPlay) {
  const JsonValue pairs = shell(
                              "roundrobin_extended run random corners:bonus=20 "
                              "alphabeta:eval=edges --no-save --format json")
                              .json()["pairs"];
  EXPECT_LT(pairs[0]["score_high"], 0.5);
  EXPECT_LT(pairs[1]["score_high"], 0.5);
}

TEST_F(Docs, TheExampleGameWorksWithEveryCommand) {
  for (const std::string command :
       {"list --game nim", "run --game nim --rule heap=50 --out out", "verify out", "show out 0",
        "check out --exact", "sprt --game nim --rule heap=999 perfect random --no-save",
        "compare --game nim perfect random"}) {
    EXPECT_EQ(shell("roundrobin_extended " + command).exit, 0) << command;
  }
  EXPECT_GT(JsonValue::parse(read("out/summary.json"))["pairs"][0]["score_low"], 0.5);
  EXPECT_EQ(
      shell("echo 7 | roundrobin_extended analyze perfect --game nim --positions -").json()["left"],
      4);
}

}  // namespace
}  // namespace roundrobin
