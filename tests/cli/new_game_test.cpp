#include <csignal>
#include "tests/support/program.hpp"

#include "tests/support/reference.hpp"

namespace roundrobin {
namespace {

/// The program with the manual's examples added.
class Extended : public Program {
 protected:
  Ran extended(const std::string& arguments, const std::string& input = "") {
    write("input", input);
    Ran ran = shell("roundrobin_extended " + arguments + " <input");
    EXPECT_EQ(ran.exit, 0) << arguments << '\n' << ran.err;
    return ran;
  }
};

TEST_F(Extended, TicTacToeIsPlayedStoredAndReported) {
  const JsonValue summary = extended(
                                "run --game tictactoe random alphabeta alphabeta-random mcts "
                                "--games 10 --out out --format json")
                                .json();
  EXPECT_EQ(summary["players"][0]["wins"], 0);
  EXPECT_EQ(summary["players"][1]["losses"], 0);
  EXPECT_GT(summary["players"][3]["wins"], 5);
  EXPECT_EQ(summary["pairs"][3]["draws"], 10);
  EXPECT_THAT(extended("verify out").out, HasSubstr("Passed: 60 games"));
  EXPECT_THAT(extended("check out --exact").out, HasSubstr("Every player plays identically"));
  const std::string last = games("out")[0]["final"];
  EXPECT_THAT(extended("show out 0").out,
              HasSubstr(last.substr(0, 3) + '\n' + last.substr(3, 3) + '\n' + last.substr(6)));
  EXPECT_THAT(extended("report out").out, HasSubstr("alphabeta-random"));
  EXPECT_THAT(read("out/report/index.html"), HasSubstr("tictactoe: 4 players, 60 games"));
  write("games.csv", extended("export out --to csv").out);
  EXPECT_EQ(extended("import --game tictactoe games.csv --format json").json()["games"], 60);
}

TEST_F(Extended, TicTacToeIsComparedAndAnalysed) {
  write("positions", "-\n1 4 2\n");
  const JsonValue players =
      extended("compare --game tictactoe --positions positions --depth 2 --no-save --format json")
          .json()["players"];
  EXPECT_EQ(players[0]["boards"], (9 * 9) + (6 * 6));
  EXPECT_LT(players[1]["boards"], players[0]["boards"]);
  EXPECT_THAT(extended("compare --game tictactoe --sample 4 --depth 2 --no-save").out,
              Not(HasSubstr("Othello")));
  const auto lines =
      extended("analyze minimax --game tictactoe --positions -", "-\n1 4 2 5\n1 4 2 5 3\n")
          .json_lines();
  EXPECT_EQ(lines[0]["boards"], 549'945);
  EXPECT_EQ(lines[0]["value"], 0);
  EXPECT_EQ(lines[1]["move"], "3");
  EXPECT_EQ(lines[1]["value"], 1'000'000);
  EXPECT_EQ(lines[2]["move"], nullptr);
  EXPECT_THAT(
      shell("echo 1 1 | roundrobin_extended analyze random --game tictactoe --positions -").err,
      HasSubstr("'1' is illegal; the moves are 2 3"));
}

TEST_F(Extended, TicTacToeSeatsAPerson) {
  const std::string screen = extended("play --game tictactoe --no-save", "1\n1\n2\nhint\n9\n").out;
  EXPECT_THAT(screen, HasSubstr("alphabeta plays 5."));
  EXPECT_THAT(screen, HasSubstr("'1' is illegal"));
  EXPECT_THAT(screen, HasSubstr("XXO\n.O.\n..."));
  EXPECT_THAT(screen, HasSubstr("alphabeta suggests 7"));
  EXPECT_THAT(screen, HasSubstr("alphabeta wins"));
}

TEST_F(Extended, TicTacToeSeatsAndServesBots) {
  EXPECT_EQ(
      extended("serve alphabeta", R"({"game":"tictactoe","position":"1 4 2"})").json()["move"],
      "3");
  EXPECT_THAT(extended("doctor --game tictactoe 'bot:cmd=roundrobin_extended serve "
                       "alphabeta:depth=2' --against minimax:depth=2")
                  .out,
              testing::ContainsRegex("values +ok +all [0-9]+ agree"));
  write("first.py",
        "import json, sys\nfor line in sys.stdin:\n  asked = json.loads(line)\n  assert "
        "asked['board'].count('.') == len(asked['legal']) and asked['seat'] == 1 - "
        "len(asked['legal']) % 2\n  print(asked['legal'][0], flush=True)\n");
  write("class.csv",
        "name,command\nAda,python3 first.py\nBen,roundrobin_extended serve alphabeta\nCy,sed -u "
        "s/.*/5/\n");
  const JsonValue players =
      extended("run --game tictactoe --roster class.csv --games 2 --no-save --format json")
          .json()["players"];
  EXPECT_EQ(players[0]["forfeits"], 0);
  EXPECT_EQ(players[1]["wins"], 4);
  EXPECT_EQ(players[2]["forfeits"], 4);
  EXPECT_THAT(players[2]["first_forfeit"].get<std::string>(), HasSubstr("'5' is illegal"));
}

TEST_F(Extended, AGameThatCannotBeSearchedSeatsABotToo) {
  const std::string run =
      "run --game nim --rule heap=50 random --games 20 --no-save --format json ";
  EXPECT_EQ(extended(run + "'p=bot:cmd=roundrobin_extended serve perfect'").json()["signature"],
            extended(run + "p=perfect").json()["signature"]);
}

TEST_F(Extended, APlayerThatIgnoresAStopDelaysNeitherAnInterruptNorAFailure) {
  const std::string run = "exec roundrobin_extended run random hard deaf --threads 2 --out ";
  const pid_t process = start(run + "out");
  wait_for_bytes("out/games.jsonl", 500);
  kill(process, SIGINT);
  const Ran interrupted = finish(process);
  EXPECT_EQ(interrupted.exit, 130);
  EXPECT_THAT(interrupted.out, HasSubstr("Standings"));
  EXPECT_THAT(interrupted.err, HasSubstr("--resume out"));

  const Ran failed = shell("(ulimit -f 1; " + run + "full --record moves)");
  EXPECT_EQ(failed.exit, 4);
  EXPECT_THAT(failed.err, HasSubstr("--resume full"));
}

TEST_F(Extended, ItsFoldersOpenInABuildWithoutItsStrategies) {
  const std::string summary = extended(
                                  "run corners:bonus=20 alphabeta:eval=edges,depth=1..2 random "
                                  "--games 10 --out out --format json")
                                  .out;
  EXPECT_THAT(ok("verify out").out, HasSubstr("the summary agrees"));
  EXPECT_EQ(ok("rate out --format json").out, summary);
  for (const std::string command : {"show out", "show out 3", "export out --to pgn",
                                    "export out --to csv", "report out --accuracy 4"})
    EXPECT_EQ(ok(command).out, extended(command).out) << command;
  ok("report out");
  EXPECT_THAT(read("out/report/specs.csv"), HasSubstr("corners:bonus=20"));
  EXPECT_THAT(read("out/report/boards_by_depth.svg"), HasSubstr("alphabeta:eval=edge"));

  expect_refusal("run --resume out --games 20", {"unknown othello strategy 'corners'"});
  expect_refusal("check out", {"unknown othello strategy 'corners'"});
  EXPECT_THAT(ok("run random hard --games 10 --reuse out --no-save").err,
              HasSubstr("Reused 0 games"));
}

}  // namespace
}  // namespace roundrobin
