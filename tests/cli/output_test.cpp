#include <fmt/format.h>

#include "tests/support/program.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

using Output = Program;

constexpr std::string_view kAwkwardField =
    R"(run '</script><b>=random' '=1+1=hard' 'a|b=easy' '50%_$x=medium' 'Zoë 李=wdiff1' '"q", r=diff1' --games 4 --no-save)";

TEST_F(Output, FitsEightyColumnsWithThirtyLongNames) {
  std::string players = "'Zoë 李=random'";
  for (int i = 1; i < 30; ++i)
    players += fmt::format(" a-student-with-a-very-long-name-number-{}=medium:ties=random", i);
  for (const std::string& command :
       {"run --games 2 --no-save --pairs " + players, std::string("list"), std::string("--help")}) {
    const Ran ran = ok(command);
    EXPECT_EQ((ran.out + ran.err).find_first_of("\x1b\r"), std::string::npos);
    for (const std::string& line : lines_of(ran.out)) ASSERT_LE(display_width(line), 80) << line;
  }
}

TEST_F(Output, HeavyTheDefaultRunIsOneScreenThatTellsOfPruningAndTies) {
  const Ran ran = ok("run");
  const std::vector<std::string> lines = lines_of(ran.out);
  for (const std::string& line : lines) EXPECT_LE(display_width(line), 80) << line;
  EXPECT_LE(lines.size() + 1, 40);  // with "Saved in"
  for (const char* words :
       {"from 33.5% of the", "it saves 66.5%", "Random ties changed the play",
        "An upset: wdiff1 scored 66.0%", "Next: roundrobin report results/run-"})
    EXPECT_THAT(ran.out, HasSubstr(words));
  const std::string full = ok("run --full --resume results/run-*").out;
  EXPECT_EQ(shell("roundrobin run --full --resume results/run-* | grep -c '^ *1  *champion'").out,
            "2\n");
  for (const std::string& line : lines_of(full)) EXPECT_LE(display_width(line), 80) << line;
}

TEST_F(Output, PlayersThatMadeTheSameMovesShareARankAndAreNoCloseCall) {
  const std::string brief = ok("run minimax alphabeta random --games 20 --out out").out;
  EXPECT_THAT(brief, testing::AllOf(HasSubstr("\n 1  minimax"), HasSubstr("\n=1  alphabeta"),
                                    HasSubstr("\n 3  random"), Not(HasSubstr("≈")),
                                    HasSubstr("minimax and alphabeta are rated highest")));
  EXPECT_THAT(ok("run --resume out --full").out,
              testing::AllOf(HasSubstr("Like for like"), Not(HasSubstr("Too close"))));
  EXPECT_THAT(ok("run --resume out --format csv").out, HasSubstr("\n2,alphabeta,"));
  // Another player is rated exactly as these two, and listed between them.
  EXPECT_THAT(ok("run greedy diff1 hard random --no-save").out,
              testing::ContainsRegex(" 1  greedy[^\n]*\n=1  hard[^\n]*\n≈3  diff1"));
}

TEST_F(Output, HeavyChanceAmongManyEqualPlayersIsNoUpset) {
  std::string players;
  for (int id = 0; id < 20; ++id) players += fmt::format(" p{}=random", id);
  EXPECT_THAT(ok("run --game kalah --no-save" + players).out, Not(HasSubstr("upset")));
}

TEST_F(Output, AWideTableStaysInOnePieceAndSaysWhatItLeftOut) {
  const std::string compare = "compare --depth 2 --sample 5 --no-save";
  EXPECT_THAT(ok(compare).out,
              testing::AllOf(HasSubstr("(--full adds 10%, 90%"), Not(HasSubstr("Depth by depth"))));
  EXPECT_THAT(ok(compare + " --full").out,
              testing::AllOf(testing::ContainsRegex("\nplayer +depth +boards[^\n]* 90% +ratio\n"),
                             HasSubstr("Depth by depth"), Not(HasSubstr("--full"))));
}

TEST_F(Output, ExplainsTheScoreOfThreeSeatsAndListsTheNewPlayerFirst) {
  EXPECT_THAT(ok("run --game rummikub --rule seats=3 --games 3 --no-save").out,
              HasSubstr("Score is the share of rivals"));
  EXPECT_THAT(rr("sprt new=random old=wdiff1 --no-save").out,
              testing::ContainsRegex("\nnew +old "));
}

TEST_F(Output, APlayerThatCouldNotStartIsInTheStandingsForPeopleOnly) {
  write("class.csv", "name,command\nghost,./absent\n");
  const std::string run = "run easy hard --roster class.csv --games 2 --no-save";
  EXPECT_THAT(ok(run).out, testing::ContainsRegex("- +ghost \\(could"));
  EXPECT_EQ(lines_of(ok(run + " --format csv").out).size(), 3);
}

TEST_F(Output, KeepsNamesAsTextInEveryFormat) {
  const auto expect_all = [&](const char* format, const std::vector<std::string>& spellings) {
    const std::string out = ok(fmt::format("{} --format {}", kAwkwardField, format)).out;
    for (const std::string& spelling : spellings) EXPECT_THAT(out, HasSubstr(spelling));
  };
  expect_all("table", {"</script><b>", "Zoë 李"});
  expect_all("json", {R"("name":"\"q\", r")", R"("name":"Zoë 李")"});
  expect_all("csv", {",'=1+1,", R"(,"""q"", r",)"});
  expect_all("markdown", {R"(| &lt;/script\>&lt;b\> |)", R"(| a\|b |)", R"(| 50%\_\$x |)"});
  expect_all("latex",
             {R"(& 50\%\_\$x &)", R"(& a\textbar{}b &)", "& Zoë {[U+674E]} &", R"(\toprule)"});
}

TEST_F(Output, CsvIsOneTableWithTheSummarysNumbers) {
  const std::vector<std::string> rows =
      lines_of(ok("run wdiff1 random easy --out out --format csv").out);
  const JsonValue summary = JsonValue::parse(read("out/summary.json"));
  ASSERT_EQ(rows.size(), 4);
  EXPECT_THAT(rows[0], testing::EndsWith(",vs wdiff1,vs random,vs easy"));
  EXPECT_THAT(rows[1], testing::StartsWith("1,wdiff1,0," + summary["players"][0]["elo"].dump()));
  EXPECT_THAT(rows[1], testing::EndsWith(summary["pairs"][1]["score"].dump()));
  for (const std::string& row : rows)
    EXPECT_EQ(std::ranges::count(row, ','), std::ranges::count(rows[0], ','));
}

TEST_F(Output, PairsAsCsvAreATableThatRateReads) {
  write("pairs.csv", ok(fmt::format("{} --format csv --pairs", kAwkwardField)).out);
  std::map<std::string, double> ratings;
  const JsonValue rated = ok("rate pairs.csv --format json").json();
  const JsonValue played = ok(fmt::format("{} --format json", kAwkwardField)).json();
  for (const JsonValue& player : rated["players"]) ratings[player["name"]] = player["elo"];
  for (const JsonValue& player : played["players"])
    EXPECT_NEAR(ratings.at(player["name"]), player["elo"], 0.001);
}

TEST_F(Output, ATerminalGetsColourUnlessNoColorIsSet) {
  ok("run --game rummikub greedy smart --games 2 --out out");
  const std::string on_terminal = "script -qec 'roundrobin show out' /dev/null";
  EXPECT_THAT(shell("TERM=xterm NO_COLOR= " + on_terminal).out, HasSubstr("\x1b[1;38;5;"));
  EXPECT_THAT(shell("TERM=xterm NO_COLOR=1 " + on_terminal).out,
              testing::AllOf(HasSubstr("seat 0"), Not(HasSubstr("\x1b"))));
}

TEST_F(Output, ATerminalGetsAProgressBar) {
  // The run cannot end by itself, so the bar is sure to appear.
  const Ran ran = shell(
      "script -qfec 'echo $$ >pid; exec roundrobin run random minimax:depth=20 --no-save' screen "
      ">/dev/null &\n"
      "for _ in {1..3000}; do grep -qs ETA screen && break; sleep 0.02; done; kill \"$(<pid)\"; "
      "wait; cat screen");
  EXPECT_THAT(ran.out, HasSubstr("0/100 games  ETA"));
}

TEST_F(Output, ListShowsDeclarationsInEveryFormat) {
  for (const std::string format : {"table", "json", "csv", "markdown", "latex"}) {
    EXPECT_THAT(ok("list --format " + format).out,
                testing::AllOf(HasSubstr("wdiff5"), HasSubstr("hoarder")));
  }
  EXPECT_EQ(ok("list --game rummikub --format json").json()["rules"][1]["default"], "30");
}

}  // namespace
}  // namespace roundrobin
