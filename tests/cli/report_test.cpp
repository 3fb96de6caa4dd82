#include <fmt/format.h>

#include <cmath>

#include "engine/core/text.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin {
namespace {

class ReportCommand : public Program {
 protected:
  std::set<std::string> report_of(const std::string& folder, const std::string& flags = "") {
    ok(fmt::format("report {} {}", folder, flags));
    const std::vector<std::string> files = lines_of(shell("ls " + folder + "/report").out);
    return {files.begin(), files.end()};
  }
};

TEST_F(ReportCommand, WritesWhatEachKindOfFolderHasDataFor) {
  using testing::IsSupersetOf;
  ok("run random alphabeta:depth=1..2 --games 6 --record moves --out run");
  EXPECT_THAT(report_of("run", "--accuracy 6"),
              IsSupersetOf({"index.html", "summary.md", "ratings.svg", "strength_by_time.svg",
                            "boards_by_depth.svg", "margins.svg", "boards_by_move.svg",
                            "standings.csv", "cross_table.tex", "accuracy.csv"}));
  EXPECT_THAT(report_of("run"), Not(testing::Contains("accuracy.csv")));
  ok("verify run");
  ok("sprt wdiff1 random --out sprt");
  EXPECT_THAT(report_of("sprt"), testing::Contains("llr.svg"));
  EXPECT_THAT(read("sprt/report/summary.md"), HasSubstr("H1 accepted"));
  const std::string printed = ok("compare --depth 3 --sample 20 --out compare --format csv").out;
  EXPECT_THAT(report_of("compare"),
              IsSupersetOf({"boards_by_depth.svg", "depths.csv", "ties.tex"}));
  EXPECT_EQ(read("compare/report/players.csv"), printed);
}

TEST_F(ReportCommand, CallsALeadSignificantOnlyIfItIs) {
  ok("run a=random b=random --games 20 --out level");
  EXPECT_THAT(ok("report level --format json").json()["findings"][0],
              HasSubstr("cannot tell the two apart"));
  ok("run wdiff1 random --games 200 --out apart");
  EXPECT_THAT(ok("report apart --format json").json()["findings"][0],
              HasSubstr("a significant lead"));
}

TEST_F(ReportCommand, HeavyEmbedsAStatedSampleOfALongRunInUnderSixMegabytes) {
  ok("run a=greedy b=greedy --game rummikub --games 3200 --out out");
  ok("report out");
  EXPECT_LT(std::filesystem::file_size(path("out/report/index.html")), 6'000'000);
  const int embedded = std::stoi(shell(R"(grep -c '^{"id"' out/report/index.html)").out);
  EXPECT_THAT(shell("grep 'This page holds' out/report/index.html").out,
              HasSubstr(fmt::format("a sample of {},{:03} of the 3,200 games", embedded / 1000,
                                    embedded % 1000)));
}

TEST_F(ReportCommand, HeavySamplesEveryListedGameAndEachResultOfEachPairing) {
  std::string players;
  for (int id = 0; id < 25; ++id) players += fmt::format(" p{}=random", id);
  ok("run --game connect4 --games 40 --out out" + players);
  ok("report out --accuracy 14");
  std::set<std::string> sampled;
  for (const std::string& line :
       lines_of(shell(R"(grep -oP '^{"id":\K\d+' out/report/index.html)").out))
    sampled.insert(line);
  const std::vector<JsonValue> all = games("out");
  ASSERT_LT(sampled.size(), all.size() / 2);
  const auto listed = lines_of(shell("tail -n +2 out/report/blunders.csv | cut -d, -f2").out);
  ASSERT_GT(listed.size(), 25);
  for (const std::string& id : listed) EXPECT_TRUE(sampled.contains(id)) << id;

  std::map<std::map<std::string, double>, bool> is_shown;
  for (const JsonValue& game : all)
    is_shown[{{game["players"][0], game["points"][0]}, {game["players"][1], game["points"][1]}}] |=
        sampled.contains(game["id"].dump());
  ASSERT_GT(is_shown.size(), 2 * 300);  // the rare draws too
  for (const auto& [result, is_there] : is_shown) EXPECT_TRUE(is_there) << result.begin()->first;
}

TEST_F(ReportCommand, GivesEachFigureThreeWaysWithIntervalsOnCost) {
  ok("run alphabeta:depth=1..2 diff1 diff3 --games 20 --out run");
  const std::set<std::string> files = report_of("run");
  for (const std::string figure : {"strength_by_time", "strength_by_depth", "seats"}) {
    EXPECT_THAT(files, testing::IsSupersetOf({figure + ".svg", figure + ".tex", figure + ".csv"}));
  }
  for (const std::string cost : {"time", "boards"}) {
    const auto rows = lines_of(read("run/report/strength_by_" + cost + ".csv"));
    ASSERT_EQ(rows.size(), 5);
    for (std::size_t row = 1; row < rows.size(); ++row) {
      const std::vector<std::string_view> cells = split(rows[row], ',');
      EXPECT_THAT(cells[1], testing::AnyOf("alphabeta:eval=discs", "alphabeta:eval=weighted"));
      EXPECT_LT(to_number(cells[4]).value_or(1e9), to_number(cells[3])) << rows[row];
      EXPECT_GT(to_number(cells[5]), to_number(cells[3])) << rows[row];
    }
  }
  const JsonValue first = JsonValue::parse(read("run/summary.json"))["first_seat"];
  const auto seats = lines_of(read("run/report/seats.csv"));
  ASSERT_EQ(seats.size(), 3);
  EXPECT_NEAR(std::stod(seats[1].substr(6)), 100 * first["score"].get<double>(), 1e-3);
  EXPECT_NEAR(std::stod(seats[2].substr(6)), 100 - (100 * first["score"].get<double>()), 1e-3);
  // What a resumed run outdates, it removes.
  ok("run --resume run --games 22");
  EXPECT_FALSE(std::filesystem::exists(path("run/report")));
}

TEST_F(ReportCommand, CompareHasFiguresInEveryGameAndOneTableOfFindings) {
  const Ran ran = ok("compare --game kalah --depth 3 --sample 20 --out kalah");
  EXPECT_THAT(ran.out,
              testing::AllOf(HasSubstr("Against minimax"), Not(HasSubstr("chose the move"))));
  EXPECT_THAT(report_of("kalah"), testing::IsSupersetOf({"saving_by_depth.svg", "findings.csv"}));
  EXPECT_THAT(ok("report kalah --format json").json()["findings"][0], HasSubstr("chose the move"));

  const JsonValue found =
      ok("compare --game rummikub --budget 100 --sample 10 --out tiles --format json").json();
  EXPECT_THAT(report_of("tiles"),
              testing::IsSupersetOf({"success_by_budget.svg", "time_by_player.svg"}));
  ASSERT_EQ(found["budgets"].size(), 8);
  EXPECT_EQ(found["budgets"][2]["budget"], 30);
  EXPECT_LT(found["budgets"][0]["optimal"], found["budgets"][3]["optimal"]);
  EXPECT_EQ(found["budgets"][3]["optimal"], found["players"][1]["optimal"]);
}

TEST_F(ReportCommand, ASavingIsAgainstAlphaBetaWithTheSameEvaluation) {
  const JsonValue depths =
      ok("compare diff3 wdiff3 negascout --sample 10 --out out --format json").json()["depths"];
  ok("report out");
  const std::vector<std::string> rows = lines_of(read("out/report/saving_by_depth.csv"));
  ASSERT_EQ(rows.size(), 4);
  ASSERT_THAT(rows[3], testing::StartsWith("negascout,3"));
  EXPECT_NEAR(to_number(split(rows[3], ',')[2]).value_or(0),
              100 * (1 - (depths[8]["boards"].get<double>() / depths[7]["boards"].get<double>())),
              1e-4);
}

TEST_F(ReportCommand, FiguresKeepThePartOfALongNameThatDiffers) {
  ok("run alphabeta:depth=1,eval=discs,ties=random alphabeta:depth=1,eval=iago,ties=random --games "
     "2 --out out");
  ok("report out");
  EXPECT_THAT(read("out/report/ratings.svg"), HasSubstr(". …eval=iago…</text>"));
}

TEST_F(ReportCommand, APublicPageHasNoValuesOfHiddenPlayers) {
  ok("run a=wdiff1 b=diff1 --games 2 --record moves --out out");
  ok("report out");
  EXPECT_THAT(read("out/report/index.html"), HasSubstr(R"("values":[)"));
  ok("report out --public");
  EXPECT_THAT(read("out/report/index.html"), Not(HasSubstr(R"("values":[)")));
}

TEST_F(ReportCommand, ALatexTableIsBareAndTakesAChoiceOfColumns) {
  ok("run wdiff1 random --games 2 --out out");
  expect_refusal("report out --columns elo,score", {"names no table", "standings="});
  expect_refusal("report out --columns standing=elo", {"table", "standings"});
  expect_refusal("report out --columns standings=player,eol", {"column of standings", "elo"});
  ok("report out --columns standings=name,score,elo");
  const std::vector<std::string> lines = lines_of(read("out/report/standings.tex"));
  EXPECT_THAT(lines.front(), testing::StartsWith("\\begin{tabular}"));
  EXPECT_EQ(lines[2], R"(player & score & elo & $\pm$ \\)");
  EXPECT_THAT(read("out/report/standings.csv"), HasSubstr("wins"));
}

TEST_F(ReportCommand, RefusesAFolderWithoutResults) {
  write("notes/todo.txt", "");
  expect_refusal("report notes", {"no results", "manifest.json"});
  ok("run random hard --games 2 --out out");
  write("out/games.jsonl", "");
  expect_refusal("report out", {"no game yet"});
  ok("compare --depth 1 --sample 5 --out compare");
  expect_refusal("verify compare", {"from `compare`"});
  shell("sed -i '2s/answers/x/' compare/answers.jsonl");
  expect_refusal("report compare", {"answers.jsonl, line 2"});
}

TEST_F(ReportCommand, CompareCountsWhatTheTextbookWould) {
  // From the start, the plies have 4, 12 and 56 positions.
  write("start.txt", "---------------------------OX------XO--------------------------- X\n");
  const JsonValue found = ok("compare minimax alphabeta alphabeta-random --positions start.txt "
                             "--scalar --no-save --format json")
                              .json();
  const JsonValue& minimax = found["players"][0];
  EXPECT_EQ(minimax["boards"], 72);
  EXPECT_EQ(minimax["evaluations"], 56);
  EXPECT_EQ(minimax["cutoffs"], 0);
  const double branching = minimax["branching_factor"];
  EXPECT_NEAR(branching + std::pow(branching, 2) + std::pow(branching, 3), 72, 1e-3);
  const JsonValue& alphabeta = found["players"][1];
  EXPECT_GT(alphabeta["cutoffs"], 0);
  EXPECT_NEAR(alphabeta["saving"], 1 - (alphabeta["boards"].get<double>() / 72), 1e-6);
  EXPECT_GT(alphabeta["scalar_seconds_a_move"], 0);
  EXPECT_EQ(found["depths"].size(), 9);
  EXPECT_EQ(found["depths"][3]["boards"], 16);
  // The four first moves are mirror images.
  EXPECT_EQ(found["ties"][2]["best_moves"], 4);
  EXPECT_EQ(found["ties"][2]["among_best"], 1);
}

TEST_F(ReportCommand, CompareRepeatsShortTimesAndGivesProgramsItsIntervals) {
  const JsonValue found = ok("compare --depth 2 --out out --format json").json();
  const JsonValue& alphabeta = found["players"][1];
  EXPECT_GT(alphabeta["repeats"], 1);
  for (const std::string field : {"boards_ratio", "saving", "time_ratio"}) {
    EXPECT_LT(alphabeta[field + "_low"], alphabeta[field]);
    EXPECT_GT(alphabeta[field + "_high"], alphabeta[field]);
  }
  EXPECT_LT(found["ties"][1]["time_ratio_low"], found["ties"][1]["time_ratio_high"]);
  ok("report out");
  EXPECT_THAT(read("out/report/players.csv"), HasSubstr(alphabeta["boards_ratio_low"].dump()));
}

TEST_F(ReportCommand, HeavyCostIsCpuTimeAndABusyMachineIsTold) {
  write("bot.sh",
        R"(while read -r line; do sleep 0.2; line=${line#*legal}; echo "${line:4:2}"; done)");
  const JsonValue sleeper =
      ok("compare 'bot:cmd=bash bot.sh' --sample 3 --no-save --format json").json();
  EXPECT_LT(sleeper["players"][0]["seconds_a_move"], 0.1);

  const Ran crowded = shell(
      "core=$(taskset -cp $$ | sed 's/.*[ ,-]//'); taskset -c $core timeout 60 sh -c 'while :; do "
      ":; done' & "
      "taskset -c $core roundrobin compare minimax --depth 5 --sample 100 --no-save --format json; "
      "kill $!");
  EXPECT_EQ(crowded.json()["busy"], true);
  EXPECT_THAT(crowded.err, HasSubstr("too busy"));
}

TEST_F(ReportCommand, CompareCountsTheSameInLanesAsWithout) {
  // A registered evaluation takes the plain loops, which count leaf by leaf.
  const JsonValue players =
      ok("compare minimax:depth=4 minimax:depth=4,eval=pattern --sample 30 --no-save --format json")
          .json()["players"];
  EXPECT_EQ(players[0]["evaluations"], players[1]["evaluations"]);
}

}  // namespace
}  // namespace roundrobin
