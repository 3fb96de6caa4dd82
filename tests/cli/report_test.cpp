#include <fmt/format.h>

#include <cmath>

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

TEST_F(ReportCommand, EmbedsAStatedSampleOfALongRun) {
  ok("run a=random b=random --games 3200 --out out");
  ok("report out");
  const int embedded = std::stoi(shell(R"(grep -c '^{"id"' out/report/index.html)").out);
  EXPECT_THAT(shell("grep 'This page holds' out/report/index.html").out,
              HasSubstr(fmt::format("a sample of {},{:03} of the 3,200 games", embedded / 1000,
                                    embedded % 1000)));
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

TEST_F(ReportCommand, CompareCountsTheSameInLanesAsWithout) {
  // A registered evaluation takes the plain loops, which count leaf by leaf.
  const JsonValue players =
      ok("compare minimax:depth=4 minimax:depth=4,eval=pattern --sample 30 --no-save --format json")
          .json()["players"];
  EXPECT_EQ(players[0]["evaluations"], players[1]["evaluations"]);
}

}  // namespace
}  // namespace roundrobin
