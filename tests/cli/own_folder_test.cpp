// Programs that need a folder of their own, and what is told and kept of their output.

#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

using testing::AllOf;

class AsTheyAre : public WithPrograms {
 protected:
  /// A bot that plays the first legal move, with code to run at its start and for each `request`.
  void write_bot(const std::string& file, const std::string& start,
                 const std::string& each = "pass") {
    std::filesystem::create_directories(path(file).parent_path());
    write(file, fmt::format("import json, os, sys, time\n{}\nfor line in sys.stdin:\n"
                            "    request = json.loads(line)\n    reply = request['legal'][0]\n"
                            "    {}\n    print(reply, flush=True)\n",
                            start, each));
  }

  void expect_no_forfeit(const std::string& arguments) {
    shell("rm -rf out");
    EXPECT_THAT(ok("run random --games 4 --out out " + arguments).err, Not(HasSubstr("warning")));
    for (const JsonValue& game : games("out")) EXPECT_EQ(game["end"], "normal") << game["forfeits"];
  }

  std::string diagnosis(const std::string& arguments) {
    const Ran ran = rr("doctor --format json " + arguments);
    EXPECT_EQ(ran.exit, 1) << ran.err;
    return ran.json()["checks"].back()["detail"];
  }
};

TEST_F(AsTheyAre, AProgramFindsItsFilesWithDirAndIsToldOfItWithout) {
  write_bot("ada/bot.py", "open('weights.txt')");
  write("ada/weights.txt", "1");
  expect_no_forfeit("'bot:dir=ada,cmd=python3 bot.py'");
  expect_refusal("run random " + python("ada/bot.py"), {"weights.txt", "empty folder", "dir="});
  expect_refusal("run random 'bot:dir=ada,cmd=python3 ada/bot.py'", {"paths from there"});
  expect_refusal("run random 'bot:dir=adda,cmd=python3 bot.py'", {"no folder 'adda'"});
  write("ada/engine",
        "#!/bin/sh\ntest -e weights.txt && exec roundrobin serve hard --protocol $1\n");
  shell("chmod +x ada/engine");
  expect_no_forfeit("'gtp:dir=ada,cmd=./engine gtp' 'nboard:dir=ada,cmd=engine nboard'");
}

TEST_F(AsTheyAre, WordsAreLeftAloneWithDirAndNumbersAlways) {
  write_bot("ada/mybot/__main__.py", "assert sys.argv[1:] == ['-cp', 'lib/*', 'mybot']");
  expect_no_forfeit("\"bot:dir=ada,cmd=python3 -m mybot -cp 'lib/*' mybot\"");
  write_bot("3/bot.py", "assert sys.argv[1:] == ['--depth', '3']");
  expect_no_forfeit(python("3/bot.py --depth 3"));
  write("engine", "#!/bin/sh\ntest -e \"$2\" && exec roundrobin serve hard\n");
  shell("chmod +x engine; touch model.bin");
  expect_no_forfeit("'bot:cmd=./engine -m model.bin'");
}

TEST_F(AsTheyAre, NoGamesFilesReachTheNextOrTheUsersCopy) {
  for (const std::string change :
       {"open('deep/book', 'a').write('x')", "open('link', 'a').write('x')",
        "open('deep/new', 'w')", "os.remove('deep/book')"}) {
    write_bot("ada/bot.py", "game = None",
              "if game != request['game_id']:\n        game = request['game_id']\n"
              "        assert os.listdir('deep') == ['book'] and open('deep/book').read() == "
              "'old'\n        " +
                  change);
    shell("mkdir -p ada/deep; printf old >ada/deep/book; ln -sf $PWD/ada/deep/book ada/link");
    expect_no_forfeit("--threads 1 'bot:dir=ada,cmd=python3 bot.py'");
    EXPECT_EQ(shell("cat ada/deep/*; ls ada/deep").out, "oldbook\n");
  }
}

TEST_F(AsTheyAre, NorDoesWhatIsStillInABuffer) {
  write_bot("ada/bot.py", "game, book = None, open('book', 'a')",
            "if game != request['game_id']:\n        game = request['game_id']\n"
            "        book.flush(); assert not open('book').read(); book.write('x')");
  write("ada/book", "");
  expect_no_forfeit("--threads 1 'bot:dir=ada,cmd=python3 bot.py'");
}

TEST_F(AsTheyAre, AProgramThatWritesNothingKeepsItsProcess) {
  write_bot("ada/bot.py", "import helper; print('started', file=sys.stderr)");
  write("ada/helper.py", "");
  expect_no_forfeit("--threads 1 --log-programs 'ada=bot:dir=ada,cmd=python3 bot.py'");
  EXPECT_EQ(shell("grep -l started out/logs/ada/*").out, "out/logs/ada/game-0.log\n");
}

TEST_F(AsTheyAre, ARosterGivesFoldersFromItsOwnPlaceAndAChangeInOneCounts) {
  write_bot("class/O'Neil, Jo..50%2C/bot.py", "open('weights.txt')");
  write("class/O'Neil, Jo..50%2C/weights.txt", "1");
  write("class/roster.csv",
        "Name,Folder,Adapter,Command\nJo,\"O'Neil, Jo..50%2C\",,python3 bot.py\nAl,al,,python3 "
        "bot.py\n");
  const Ran ran = ok("run random --roster class/roster.csv --games 2 --out out");
  EXPECT_THAT(ran.err, AllOf(HasSubstr("Al is disqualified"), HasSubstr("no folder 'class/al'")));
  EXPECT_EQ(games("out").at(0)["end"], "normal");
  ok("run --resume out --games 4");
  write("class/O'Neil, Jo..50%2C/weights.txt", "2");
  EXPECT_THAT(rr("run --resume out --games 6").err, HasSubstr("weights.txt has changed"));
}

TEST_F(AsTheyAre, AMisnamedColumnIsPointedOut) {
  write("roster.csv", "name,dir,command\nJo,kits,python3 kits/othello_bot.py\n");
  EXPECT_THAT(ok("run random --roster roster.csv --games 2 --no-save").err,
              HasSubstr("did you mean 'folder'?"));
}

TEST_F(AsTheyAre, AFolderPastTheLimitIsRefused) {
  write_bot("ada/bot.py", "");
  shell("truncate -s 1025M ada/sparse");
  expect_refusal("run random --no-save 'bot:dir=ada,cmd=python3 bot.py'", {"1 GB"});
}

TEST_F(AsTheyAre, TheSandboxIsNamedWhereItHidesAModule) {
  if (lacks("bwrap --unshare-all --ro-bind / / true"))
    GTEST_SKIP() << "bubblewrap is unusable here";
  write_bot(
      "ada/src/bot.py",
      "sys.path.append(os.path.dirname(os.path.dirname(os.path.abspath(__file__)))); import shared",
      "open('notes', 'w')");
  write("ada/shared.py", "");
  expect_refusal("run random --sandbox " + python("ada/src/bot.py"),
                 {"No module named", "--sandbox", "dir="});
  expect_no_forfeit("--sandbox 'bot:dir=ada,cmd=python3 src/bot.py'");
  write_bot("ada/rival/bot.py", "");
  expect_refusal(
      "run --sandbox 'bot:dir=ada,cmd=python3 src/bot.py' 'bot:dir=ada,cmd=python3 rival/bot.py'",
      {"holds more than this program"});
  expect_refusal(
      "run --sandbox 'bot:dir=ada,cmd=python3 src/bot.py' 'bot:dir=ada/rival,cmd=python3 bot.py'",
      {"holds more than this program"});
}

TEST_F(AsTheyAre, TwoVenvsShareTheirPythonInTheSandbox) {
  if (lacks("bwrap --unshare-all --ro-bind / / true"))
    GTEST_SKIP() << "bubblewrap is unusable here";
  // One that is not the system's, as pyenv's and conda's are not.
  shell(
      "mkdir -p base/bin; printf '#!/bin/sh\\nexec python3 \"$@\"' >base/bin/python3; chmod +x "
      "base/bin/python3");
  for (const std::string name : {"ada", "bob"}) {
    write_bot(name + "/bot.py", "");
    shell(
        fmt::format("mkdir -p {0}/venv/bin; touch {0}/venv/pyvenv.cfg; ln -s $PWD/base/bin/python3 "
                    "{0}/venv/bin/python",
                    name));
  }
  expect_no_forfeit(
      "--sandbox 'bot:dir=ada,cmd=venv/bin/python bot.py' 'bot:cmd=bob/venv/bin/python "
      "bob/bot.py'");
}

TEST_F(AsTheyAre, TheSandboxFollowsNoLinkFromAFolderToARival) {
  if (lacks("bwrap --unshare-all --ro-bind / / true"))
    GTEST_SKIP() << "bubblewrap is unusable here";
  write_bot("bob/bin/python3", "");
  write_bot(
      "ada/bot.py",
      fmt::format("assert not any(map(os.path.exists, ['rival/bin', 'venv/lib/python3', '{}']))",
                  path("bob/bin/python3").string()));
  shell(
      "chmod +x bob/bin/python3; mkdir -p ada/venv/bin; touch ada/venv/pyvenv.cfg; ln -s ../bob "
      "ada/rival; "
      "ln -s $PWD/bob/bin/python3 ada/venv/bin/python; ln -s $PWD/bob/bin ada/venv/lib");
  const std::string both = "'bot:dir=ada,cmd=python3 bot.py' 'bot:dir=bob,cmd=python3 bin/python3'";
  expect_no_forfeit("--sandbox " + both);
  expect_refusal("run --no-save " + both, {"AssertionError"});
}

TEST_F(AsTheyAre, ASandboxThatTheSystemForbidsGetsItsTrueCure) {
  shell(
      "mkdir bin; printf '#!/bin/sh\\necho bwrap: setting up uid map: Permission denied >&2; exit "
      "1' >bin/bwrap; chmod +x bin/bwrap");
  const Ran ran = shell("PATH=$PWD/bin:$PATH roundrobin run random --sandbox " + mock("fine"));
  EXPECT_EQ(ran.exit, 2);
  EXPECT_THAT(ran.err,
              AllOf(HasSubstr("uid map"), HasSubstr("AppArmor"), Not(HasSubstr("install"))));
}

TEST_F(AsTheyAre, WhatItPrintsIsKeptFromTheStartAndTheEnd) {
  write_bot("bot.py", "", "print('first', 'x' * 9000, 'last', file=sys.stderr)");
  write("positions", "f5\n");
  const auto both_ends = AllOf(HasSubstr("first x"), HasSubstr("[...]"), HasSubstr("x last"));
  EXPECT_THAT(ok("analyze --positions positions " + python("bot.py")).json()["stderr"].dump(),
              both_ends);
  EXPECT_THAT(ok("doctor " + python("bot.py")).out, both_ends);
  expect_no_forfeit("--log-programs ../a/b=" + python("bot.py"));
  const std::vector<std::string> log = lines_of(shell("cat out/logs/_._a_b-*/game-1.log").out);
  EXPECT_THAT(log, testing::IsSupersetOf(
                       {testing::Matcher<std::string>(testing::StartsWith("> {\"protocol\"")),
                        testing::Matcher<std::string>(testing::StartsWith("! first")),
                        testing::Matcher<std::string>(testing::MatchesRegex("< [a-h][1-8]"))}));
  EXPECT_THAT(ok("run random --games 2 --no-save --log-programs " + python("bot.py")).err,
              HasSubstr("no effect"));
  write_bot("bot.py", "", "{}['corner']");
  EXPECT_THAT(rr("analyze --positions positions " + python("bot.py")).json()["stderr"].dump(),
              HasSubstr("Traceback"));
}

TEST_F(AsTheyAre, AValueThatIsNoWholeNumberCostsNothing) {
  for (const std::string value : {"Infinity", "-Infinity", "NaN", "1e999", "0.5"}) {
    write_bot("bot.py", "",
              R"(reply = '{"value": )" + value + R"(, "move": "%s", "boards": 3}' % reply)");
    write("positions", "f5\n");
    const JsonValue answer = ok("analyze --positions positions " + python("bot.py")).json();
    EXPECT_EQ(JsonValue({answer["move"], answer["value"], answer["boards"]}),
              JsonValue({"f4", nullptr, 3}))
        << value;
  }
}

TEST_F(AsTheyAre, ABotIsToldBothClocksAndTheIncrement) {
  write_bot("bot.py", "",
            "print(*(request[key + '_ms'] for key in ('clock', 'opponent_clock', 'increment')), "
            "file=sys.stderr)");
  ok(fmt::format("run a={0} b={0} --clock 60+1 --openings none --games 2 --log-programs --out out",
                 python("bot.py")));
  EXPECT_EQ(shell("grep -m1 '^!' out/logs/a/game-0.log").out, "! 60000 60000 1000\n");
  EXPECT_EQ(shell("grep -m1 '^!' out/logs/b/game-0.log").out, "! 60000 61000 1000\n");
}

TEST_F(AsTheyAre, EachFailureNamesItsRealCause) {
  write("agent.py", "def agent(board): return 19\n");
  expect_refusal("run random agent.py", {"bot:cmd=python3 agent.py"});
  write("bot.jar", "");
  expect_refusal("run random bot.jar", {"is a file", "bot:cmd="});
  expect_refusal("doctor " + python("agent.py"), {"before reading its input", "adapter="});
  write_bot("bot.py", "", "reply = 19");
  EXPECT_THAT(diagnosis(python("bot.py")),
              AllOf(HasSubstr("not its index"), Not(HasSubstr("debug"))));
  write_bot("bot.py", "", "time.sleep(0.8 * (request['game_id'] > 0))");
  EXPECT_THAT(diagnosis("--move-time 0.1 " + python("bot.py")),
              AllOf(HasSubstr("but took"), Not(HasSubstr("flush"))));

  const auto first_forfeit = [&](const std::string& player, const std::string& flags) {
    return shell(fmt::format("roundrobin run x={} random --games 2 --no-save {} --format markdown",
                             player, flags))
        .out;
  };
  EXPECT_THAT(first_forfeit(mock("deaf"), "--move-time 0.1 --start-time 0.1"),
              HasSubstr("had not read the request"));
  EXPECT_THAT(first_forfeit(mock("hang"), "--move-time 0.2"), HasSubstr("still busy"));
  write_bot("bot.py", "", "1 / 0");
  EXPECT_THAT(first_forfeit(python("bot.py"), ""),
              HasSubstr("ZeroDivisionError: division by zero"));
}

}  // namespace
}  // namespace roundrobin
