// Programs that were written for a course's own framework.

#include "engine/core/text.hpp"
#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

class Adapters : public Program {
 protected:
  void SetUp() override {
    std::filesystem::copy(source_path("tests/support/students"), path("s17"),
                          std::filesystem::copy_options::recursive);
  }

  static std::string student(const std::string& adapter, const std::string& command) {
    return fmt::format("'bot:adapter={},dir=s17,cmd={}'", adapter, command);
  }

  /// The tests' venv, which has numpy.
  static std::string venv_python() { return source_path("build-venv/bin/python"); }

  void expect_games_of(const std::string& built_in, const std::string& player,
                       const std::string& flags) {
    shell("rm -rf ours theirs");
    ok(fmt::format("run x={} random {} --out ours", built_in, flags));
    ok(fmt::format("run x={} random {} --out theirs --threads 1 --log-programs", player, flags));
    const std::vector<JsonValue> ours = games("ours");
    const std::vector<JsonValue> theirs = games("theirs");
    ASSERT_EQ(ours.size(), theirs.size());
    for (std::size_t id = 0; id < ours.size(); ++id)
      EXPECT_EQ(ours[id]["moves"], theirs[id]["moves"]) << player << theirs[id]["forfeits"];
    EXPECT_THAT(read("theirs/logs/x/game-1.log"), HasSubstr("! thinking hard")) << player;
  }

  std::string cause_for(const std::string& adapter, const std::string& code) {
    write("s17/bad.py", code);
    shell("rm -rf out");
    ok(fmt::format("run {} random --games 2 --move-time 0.3 --out out",
                   student(adapter, "python3 bad.py")));
    return games("out").at(0)["forfeits"].at(0)["cause"];
  }
};

TEST_F(Adapters, TjhsstTakesTheBestMoveSoFarOnEitherBoard) {
  const std::string flags = "--games 2 --move-time 0.4";
  expect_games_of("hard", student("tjhsst", "python3 tjhsst.py"), flags);
  expect_games_of("hard", student("tjhsst", "tjhsst_100.py"), flags);
  expect_games_of("hard", student("tjhsst-100", "python3 -u tjhsst_100.py"), flags);
}

TEST_F(Adapters, TorontoAndColumbiaGetTheirHandshakes) {
  expect_games_of("hard", student("toronto", "python3 toronto.py 5"),
                  "--games 4 --rule size=6,stuck=end");
  expect_games_of("hard", student("columbia", "python3 toronto.py 1"), "--games 4");
}

TEST_F(Adapters, McgillAndSustechGetNumpyBoards) {
  if (lacks(venv_python() + " -c 'import numpy'"))
    GTEST_SKIP() << "./dev test has not made its venv";
  expect_games_of("hard", student("mcgill", venv_python() + " agents/student_agent.py"),
                  "--games 4 --rule size=10");
  expect_games_of("hard", student("sustech", venv_python() + " sustech.py"),
                  "--games 2 --rule goal=fewest --move-time 0.4");
}

TEST_F(Adapters, KaggleCallsTheLastFunctionAfreshForEachGame) {
  const std::string player = student("kaggle", "python3 kaggle.py");
  expect_games_of("minimax:depth=1", player, "--game connect4 --games 10");
  expect_games_of("minimax:depth=1", player,
                  "--game connect4 --rule columns=5,rows=4,line=3 --games 4");
  expect_refusal("run random " + player, {"add --game connect4"});
}

TEST_F(Adapters, CaltechIsAskedOnItsPassesAndRefusedOpenings) {
  const std::string player = student("caltech", "python3 caltech.py");
  expect_games_of("hard", player, "--games 12 --openings none");
  EXPECT_THAT(shell("cat theirs/logs/x/*").out, HasSubstr("! passing"));
  ok("check --exact theirs");
  expect_refusal("run random " + player, {"keeps its own board", "--openings none"});
  expect_refusal("run random --openings none --rule size=6 " + player, {"size=8"});
  write("positions", "f5\n");
  expect_refusal("analyze --positions positions " + player, {"whole games"});
}

TEST_F(Adapters, DoctorExaminesAProgramWithItsOwnBoardByWholeGames) {
  const std::string doctor = "doctor " + student("caltech", "python3 caltech.py");
  EXPECT_THAT(ok(doctor).out,
              testing::AllOf(HasSubstr("game 4, as white"), HasSubstr("| thinking hard")));
  EXPECT_EQ(rr(doctor + " --against diff1").exit, 0);
  EXPECT_THAT(rr(doctor + " --against wdiff1").out, HasSubstr("Failed on moves from the best set"));
  edit("s17/caltech.py", "place(3 - own, row, column)", "place(3 - own, column, row)");
  EXPECT_EQ(rr(doctor).exit, 1);
}

TEST_F(Adapters, UmeaStartsAProcessForEachMove) {
  write("s17/othello.sh", "#!/bin/sh\ncd \"$(dirname \"$0\")\" && python3 -S umea.py \"$@\"\n");
  expect_games_of("hard", student("umea", "sh othello.sh"), "--games 2");
}

TEST_F(Adapters, PaipCallsTheLastFunctionOrTheGivenForm) {
  if (lacks("command -v sbcl")) GTEST_SKIP() << "SBCL is not installed";
  expect_games_of("hard", student("paip", "sbcl --script paip.lisp"), "--games 4");
  write("s17/more.lisp",
        "(defun later (player board) (error \"not me: ~a ~a\" player (length board)))\n");
  expect_games_of("hard", student("paip", "sbcl --load paip.lisp more.lisp most-turned"),
                  "--games 2");
  EXPECT_THAT(rr("doctor --format json " + student("paip", "paip.lisp more.lisp"))
                  .json()["checks"][0]["detail"]
                  .dump(),
              HasSubstr("(not me: 1 100)"));
}

TEST_F(Adapters, PlayInTheSandboxWithAVenvOutsideOrInsideTheFolder) {
  if (lacks(venv_python() + " -c 'import numpy' && bwrap --unshare-all --ro-bind / / true"))
    GTEST_SKIP() << "it needs bubblewrap, and the venv of ./dev test";
  expect_games_of("hard", student("mcgill", venv_python() + " agents/student_agent.py"),
                  "--games 2 --sandbox");
  expect_games_of("hard", student("caltech", "python3 caltech.py"),
                  "--games 2 --openings none --sandbox");
  shell("python3 -m venv --without-pip s17/venv && mv s17/rules.py s17/venv/lib/*/site-packages");
  expect_games_of("hard", student("columbia", "venv/bin/python toronto.py 1"),
                  "--games 2 --sandbox");
}

TEST_F(Adapters, AStudentsChanceRepeatsOnAnyNumberOfThreads) {
  write("s17/dice.py",
        "import random\nSEEN = set()\n"
        "def agent(observation):\n"
        "    SEEN.add(str(random.random()))\n"
        "    free = [at for at in range(7) if not observation.board[at]]\n"
        "    return free[int(1000 * float(next(iter(SEEN)))) % len(free)]\n");
  const std::string run = "run --game connect4 random --games 40 " + student("kaggle", "dice.py");
  ok(run + " --threads 1 --out one");
  ok(run + " --threads 3 --out three");
  expect_same_results("one", "three");
  EXPECT_THAT(read("one/games.jsonl"), Not(HasSubstr("\"cause\"")));
}

TEST_F(Adapters, ACopyCanBeChangedAndAChangeToItCounts) {
  write("mine.py", ok("list --adapter toronto").out);
  edit("mine.py", ",{MINIMAX},{CACHING},{ORDERING}", "");
  const std::string player = student("mine.py", "python3 toronto.py 2");
  expect_games_of("hard", player, "--games 2");
  edit("mine.py", "LIMIT = 4", "LIMIT = 5");
  EXPECT_THAT(rr("run --resume theirs --games 4").err, HasSubstr("its adapter has changed"));
  expect_refusal("run random " + student("torronto", "x"), {"did you mean 'toronto'?"});
  write("odd.sh", "#!/bin/sh\n# roundrobin: own-bored\n");
  expect_refusal("run random " + student("odd.sh", "x"), {"odd.sh", "own-board"});
}

TEST_F(Adapters, LoadingIsNotChargedToAMoveAndExcusesNoSlowOne) {
  write("s17/slow.py",
        "import time\ntime.sleep(0.3)\ndef agent(seen):\n    time.sleep(0)\n    return "
        "seen.board.index(0)\n");
  const std::string flags = " --game connect4 --move-time 0.2 " + student("kaggle", "slow.py");
  ok("run random --games 2 --out out" + flags);
  EXPECT_THAT(read("out/games.jsonl"), Not(HasSubstr("\"cause\"")));
  edit("s17/slow.py", "sleep(0)", "sleep(0.4)");
  EXPECT_THAT(rr("doctor" + flags).out, HasSubstr("Failed on"));
}

TEST_F(Adapters, OneThatKeepsItsOwnBoardMayWriteAMoveEitherWay) {
  write("mine.sh", ok("list --adapter caltech").out);
  edit("mine.sh", R"x(echo "$move$((y + 1))")x", R"x(echo "$((y + 1))$((x + 1))")x");
  expect_games_of("hard", student("mine.sh", "python3 caltech.py"), "--games 2 --openings none");
}

TEST_F(Adapters, NumpyIsSeededWhereverItIsImported) {
  if (lacks(venv_python() + " -c 'import numpy'"))
    GTEST_SKIP() << "./dev test has not made its venv";
  shell("rm -r s17/*");
  write("s17/parts/order.py",
        "def order():\n    import numpy\n    return numpy.random.permutation(7)\n");
  const std::string agent = "def agent(seen): return next(at for at in {} if not seen.board[at])\n";
  write("s17/early.py",
        "from parts.order import *\nORDER = order()\n" + replaced(agent, "{}", "ORDER"));
  write("s17/late.py", "from parts.order import *\n" + replaced(agent, "{}", "order()"));
  for (const std::string file : {" early.py", " late.py"}) {
    const std::string run =
        "run --game connect4 random --games 4 " + student("kaggle", venv_python() + file);
    shell("rm -rf one two");
    ok(run + " --threads 1 --out one");
    ok(run + " --threads 2 --out two");
    expect_same_results("one", "two");
    EXPECT_THAT(read("one/games.jsonl"), Not(HasSubstr("\"cause\""))) << file;
  }
}

TEST_F(Adapters, NumpyIsLoadedBeforehandOnlyForThoseWhoNameIt) {
  if (lacks(venv_python() + " -c 'import numpy'"))
    GTEST_SKIP() << "./dev test has not made its venv";
  shell("rm -r s17/*");
  write("s17/plain.py",
        "import sys\nprint('loaded:', 'num' 'py' in sys.modules)\n"
        "def agent(seen): return seen.board.index(0)\n");
  const std::string doctor =
      "doctor --game connect4 " + student("kaggle", venv_python() + " plain.py");
  EXPECT_THAT(ok(doctor).out, HasSubstr("loaded: False"));
  write("s17/helper.py", "def think():\n    import numpy\n");
  EXPECT_THAT(ok(doctor).out, HasSubstr("loaded: True"));
}

TEST_F(Adapters, AStudentsMistakeIsNamed) {
  const std::string method =
      "class Strategy:\n    def best_strategy(self, board, player, move, on):\n        ";
  EXPECT_THAT(cause_for("tjhsst", method + "1 / 0"), HasSubstr("ZeroDivisionError"));
  EXPECT_THAT(cause_for("tjhsst", method + "return 19"),
              HasSubstr("without setting best_move.value"));
  EXPECT_THAT(cause_for("tjhsst", method + "while True: pass"), HasSubstr("no answer in 0.3 s"));
  EXPECT_THAT(cause_for("tjhsst", method + "move.value = 0"), HasSubstr("a1 is illegal"));
  EXPECT_THAT(cause_for("columbia", "input(); input(); input(); print('d3'); input()"),
              HasSubstr("no move"));
  EXPECT_THAT(cause_for("columbia", "input(); input(); input(); print(-1, -1); input()"),
              HasSubstr("it chose '<(-1, -1)>'"));
  write("s17/bad.py", "def broken(:\n");
  expect_refusal("run random " + student("tjhsst", "bad.py"),
                 {"cannot start", "SyntaxError", "bad.py, line 1"});
  expect_refusal("run random " + student("tjhsst", "python3 -m tjhsst"),
                 {"needs the student's .py file"});
  expect_refusal("run random " + student("tjhsst", "rules.py"), {"written for this adapter"});
  for (const std::string adapter : {"caltech", "umea"})
    expect_refusal("run random --openings none " + student(adapter, "sh missing.sh"),
                   {"cannot start", "missing.sh"});
}

}  // namespace
}  // namespace roundrobin
