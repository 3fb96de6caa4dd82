#include <fmt/format.h>

#include <csignal>

#include "tests/support/program.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin {
namespace {

class Ladder : public Program {
 protected:
  double score(const std::string& players, int games) {
    return ok(fmt::format("run {} --games {} --no-save --format json", players, games))
        .json()["pairs"][0]["score"];
  }
};

TEST_F(Ladder, SolveIsExactOnTheReferenceRows) {
  const std::vector<JsonValue> answers =
      ok("solve " + source_path("tests/data/endgames.tsv").string()).json_lines();
  const std::vector<Row> rows = reference("endgames");
  ASSERT_EQ(answers.size(), rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    EXPECT_EQ(answers[i]["score"], std::stoi(rows[i].at("score")));
    EXPECT_THAT(rows[i].at("move_scores") + ',',
                HasSubstr(answers[i]["move"].get<std::string>() + ':' + rows[i].at("score") + ','));
  }
}

TEST_F(Ladder, HeavySolveIsExactOnTheFederationsProblems) {
  if (!has_public_files()) GTEST_SKIP() << kNoPublicFiles;
  for (const std::string name : {"fforum-1-19.obf", "fforum-20-39.obf"}) {
    const std::vector<JsonValue> answers = ok("solve " + public_file(name)).json_lines();
    const std::vector<std::string> lines = lines_of(read(public_file(name)));
    ASSERT_GE(answers.size(), 19);
    for (std::size_t i = 0; i < answers.size(); ++i)
      EXPECT_EQ(answers[i]["score"], std::stoi(lines[i].substr(lines[i].find(':') + 1)))
          << lines[i];
  }
}

TEST_F(Ladder, SolveKnowsPassesAndFinishedGames) {
  write("ends.txt", "XO" + std::string(62, '-') + " O\nXX" + std::string(62, '-') + " O\n");
  const std::vector<JsonValue> answers = ok("solve ends.txt").json_lines();
  EXPECT_EQ(answers[0]["move"], "pass");
  EXPECT_EQ(answers[0]["score"], -64);
  EXPECT_EQ(answers[1]["move"], nullptr);
  EXPECT_EQ(answers[1]["score"], -64);
  expect_refusal("solve ends.txt --table 9G", {"--table"});
}

TEST_F(Ladder, AnUnfinishableSolveWarnsAndCanBeInterrupted) {
  write("start.txt", "f5\n");
  const pid_t process = start("exec roundrobin solve start.txt 2>warned");
  wait_for_bytes("warned", 20);
  kill(process, SIGINT);
  EXPECT_EQ(finish(process).exit, 130);
  EXPECT_THAT(read("warned"), HasSubstr("59 empty squares"));
}

TEST_F(Ladder, HeavyEachRungBeatsTheOneBelow) {
  EXPECT_GE(score("champion expert", 200), 0.65);
  EXPECT_GE(score("champion:depth=6 champion:depth=2", 100), 0.75);
  EXPECT_GE(score("expert:depth=4 wdiff5", 100), 0.95);
  EXPECT_GE(score("alphabeta:eval=iago alphabeta:eval=modified", 200), 0.8);
  EXPECT_GE(score("mcts:playouts=100 mcts:playouts=10", 60), 0.7);
  EXPECT_GE(score("mcts:playouts=1000 mcts:playouts=100", 40), 0.7);
}

TEST_F(Ladder, TheChampionKeepsItsMoves) {
  EXPECT_EQ(ok("run a=champion b=champion:boards=3000 c=champion:depth=7 --games 2 --no-save "
               "--format json")
                .json()["signature"],
            "013a35634fa29bbf");
}

TEST_F(Ladder, TrainingGivesTheSameWeightsOnAnyThreadsAndPath) {
  ok("train one.bin --games 100 --threads 1");
  shell("ROUNDROBIN_SIMD=scalar roundrobin train two.bin --games 100 --threads 3");
  EXPECT_TRUE(read("one.bin") == read("two.bin"));
  EXPECT_NE(read("one.bin").find_first_not_of('\0'), std::string::npos);
}

TEST_F(Ladder, HeavyTheChampionsTrainingIsAlsoTheSameOnAnyThreadsAndPath) {
  ok("train one.bin --for champion --games 1000 --threads 1");
  shell("ROUNDROBIN_SIMD=scalar roundrobin train two.bin --for champion --games 1000 --threads 3");
  ok("train other.bin --for champion --games 100");
  EXPECT_TRUE(read("one.bin") == read("two.bin"));
  EXPECT_TRUE(read("one.bin") != read("other.bin"));
  expect_refusal("train one.bin --for mcts", {"--for", "champion"});
}

TEST_F(Ladder, TheWholeGameIsJudgedWithEstimatesMarked) {
  ok("run wdiff3 random --games 2 --out out");
  const JsonValue end = ok("report out --accuracy 6 --format json").json();
  const JsonValue whole = ok("report out --accuracy 6 --whole-game --format json").json();
  for (const std::size_t rank : {0U, 1U}) {
    const JsonValue& row = whole["accuracy"][rank];
    EXPECT_GT(row["estimated_moves"], 30);
    EXPECT_EQ(row["moves"].get<int>() - row["estimated_moves"].get<int>(),
              end["accuracy"][rank]["moves"]);
    EXPECT_EQ(row["won_games"], end["accuracy"][rank]["won_games"]);
  }
  for (const JsonValue& blunder : whole["blunders"])
    EXPECT_EQ(blunder["is_estimate"], blunder["move_number"] <= 60 - 6) << blunder;
  EXPECT_THAT(ok("report out --whole-game").out, HasSubstr("≈ marks an estimate"));

  expect_refusal("report out --accuracy 60", {"2 to 26", "--whole-game"});
  ok("run random alphabeta --rule size=6 --games 2 --out small");
  expect_refusal("report small --whole-game", {"size=6", "no judge of the whole game"});
}

TEST_F(Ladder, HeavyTheJudgePutsEachOfTheCoursesPlayersWithinAPlaceOfItsRank) {
  const std::vector<std::string> by_results = {"wdiff5", "wdiff3", "diff5", "wdiff1",
                                               "diff3",  "diff1",  "random"};
  ok("run random diff1 diff3 diff5 wdiff1 wdiff3 wdiff5 --games 20 --out out");
  const JsonValue found = ok("report out --whole-game --format json").json();
  std::map<std::string, double> loss;
  for (const JsonValue& row : found["accuracy"]) loss[row["name"]] = row["mean_loss"];
  for (std::size_t better = 0; better < by_results.size(); ++better) {
    for (std::size_t worse = better + 2; worse < by_results.size(); ++worse)
      EXPECT_LT(loss.at(by_results[better]), loss.at(by_results[worse])) << by_results[better];
  }
}

TEST_F(Ladder, AccuracyFindsAPerfectEndgamePerfect) {
  ok("run perfect=expert:depth=1,endgame=8 random --games 20 --out out");
  const JsonValue found = ok("report out --accuracy 8 --format json").json();
  EXPECT_EQ(found["accuracy"][0]["name"], "perfect");
  EXPECT_EQ(found["accuracy"][0]["perfect"], 1);
  EXPECT_EQ(found["accuracy"][0]["thrown_away"], 0);
  EXPECT_GT(found["accuracy"][1]["mean_loss"], 0.5);
  const JsonValue& blunder = found["blunders"][0];
  write("blunder.txt", fmt::format("{0}\n{0} {1}\n", blunder["position"].get<std::string>(),
                                   blunder["move"].get<std::string>()));
  const std::vector<JsonValue> solved = ok("solve blunder.txt").json_lines();
  EXPECT_EQ(solved[0]["score"], blunder["best_score"]);
  EXPECT_EQ(ok("solve out/report/blunders.csv").json_lines()[0], solved[0]);
  EXPECT_EQ(std::abs(solved[1]["score"].get<int>()), std::abs(blunder["score"].get<int>()));
  ok("run --game rummikub greedy random --games 2 --out tiles");
  expect_refusal("report tiles --accuracy 8", {"no endgame solver"});
}

}  // namespace
}  // namespace roundrobin
