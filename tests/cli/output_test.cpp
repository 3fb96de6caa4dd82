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
