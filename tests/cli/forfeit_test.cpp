// A result depends only on the players and the configuration.

#include <unistd.h>

#include <map>

#include "engine/core/random.hpp"
#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

class Forfeits : public WithPrograms {
 protected:
  /// Plays on one thread into `one`, and expects the same bytes by every other way.
  void expect_same_every_way(const std::string& players, const std::string& flags, int games) {
    const auto run = [&](const std::string& more, int count) {
      ok(fmt::format("run {} {} --games {} {}", players, flags, count, more));
    };
    shell("rm -rf one two seven shard? merged resumed reused");
    run("--threads 1 --out one", games);
    run("--threads 2 --out two", games);
    run("--threads 7 --out seven", games);
    for (int shard = 0; shard < 3; ++shard)
      run(fmt::format("--shard {0}/3 --out shard{0}", shard), games);
    ok("merge shard? --out merged");
    run("--out resumed", 2);
    run("--reuse resumed --out reused", games);
    ok(fmt::format("run --resume resumed --games {}", games));
    for (const std::string other : {"two", "seven", "merged", "resumed", "reused"})
      expect_same_results("one", other);
    ok("verify one");
  }

  [[nodiscard]] std::map<std::string, int> ends(const std::string& folder) const {
    std::map<std::string, int> counts;
    for (const JsonValue& game : games(folder))
      ++counts[game.contains("unplayed") ? "unplayed" : game["end"].get<std::string>()];
    return counts;
  }
};

TEST_F(Forfeits, HeavyClassesThatCrashOrCheatAtRandomPlayTheSameGamesEveryWay) {
  std::vector<std::string> faults = {"crash", "cheat", "babble", "resign", "killed",
                                     "tires", "quits", "debug",  "twice"};
  std::map<std::string, int> seen;
  for (Seed seed = 1; seed <= 2; ++seed) {
    Random random(seed);
    random.shuffle(faults);
    std::string roster = "name,command\n";
    for (std::size_t student = 0; student < 3; ++student) {
      roster +=
          fmt::format("s{},python3 -S fickle_bot.py {} {} {} {}\n", student, random.below(1000),
                      faults[3 * student], faults[(3 * student) + 1], faults[(3 * student) + 2]);
    }
    write("class.csv", roster);
    SCOPED_TRACE(roster);
    expect_same_every_way("random --roster class.csv", fmt::format("--seed {}", seed), 8);
    for (const auto& [end, count] : ends("one")) seen[end] += count;
  }
  for (const char* const end : {"normal", "crash", "illegal", "resign"})
    EXPECT_GT(seen[end], 1) << end;
}

TEST_F(Forfeits, NoNumberOfCrashesCostsAnotherGame) {
  ok(fmt::format("run bad={} random --games 20 --out out", mock("exit")));
  EXPECT_EQ(summary("out")["players"][0]["disqualified"], false);
  EXPECT_EQ(summary("out")["players"][0]["turns"], 2 * 20);
}

TEST_F(Forfeits, WhatAnEarlierGameLeftBehindCostsNothingAndIsTold) {
  const Ran ran =
      ok(fmt::format("run worn={} random --games 12 --threads 1 --out out", fickle("1 tires")));
  EXPECT_EQ(ends("out")["normal"], 12);
  EXPECT_THAT(ran.err, HasSubstr("but not when that game began again"));
  EXPECT_GT(JsonValue::parse(read("out/timing.json"))["players"][0]["retried_games"], 0);
}

TEST_F(Forfeits, OnlyAFlagCutsAHangingProgramShortAndTheGamesCanBePlayedLater) {
  const std::string players = fmt::format("stuck={} random hard", fickle("1 hangs"));
  const std::string limits = "--move-time 20ms --start-time 0";
  EXPECT_THAT(ok(fmt::format("run {} {} --games 8 --out whole", players, limits)).err,
              HasSubstr("--max-timeouts 4"));
  EXPECT_EQ(ends("whole")["timeout"], 16);

  expect_same_every_way(players, limits + " --max-timeouts 2", 8);
  EXPECT_EQ(ends("one"),
            (std::map<std::string, int>{{"normal", 8}, {"timeout", 4}, {"unplayed", 12}}));
  EXPECT_EQ(summary("one")["players"][0]["unplayed"], 12);
  EXPECT_EQ(summary("one")["pairs"][0]["unplayed"], 6);
  EXPECT_EQ(summary("one")["pairs"][0]["fresh_rounds"], 1);
  for (const std::string command :
       {"rate one", "rate one --format csv", "show one 6", "export one --to csv"})
    EXPECT_THAT(ok(command).out, HasSubstr("unplayed")) << command;
  EXPECT_THAT(ok("export one --to pgn").err, HasSubstr("12 unplayed games"));
  write("pairs.csv", ok("rate one --pairs --format csv").out);
  ok("export one --to csv --out games.csv");
  for (const std::string command : {"rate pairs.csv", "import games.csv"})
    EXPECT_EQ(ok(command + " --format json").json()["games"], 12) << command;
  ok("report one");
  EXPECT_THAT(read("one/report/index.html"), HasSubstr("Unplayed"));

  ok(fmt::format("run {} {} --games 8 --reuse one --out again", players, limits));
  expect_same_results("whole", "again");
  ok("run --resume one --max-timeouts none");
  expect_same_results("whole", "one");
  EXPECT_EQ(JsonValue::parse(read("one/timing.json"))["stints"][1]["games"], 12);
  EXPECT_EQ(shell("ls one").out, shell("ls whole").out);
}

TEST_F(Forfeits, ASignalToTheProgramsIsNobodysLoss) {
  // It leaves quietly on SIGTERM, as if of its own accord.
  write("bot.py",
        "import os, signal, sys, time\nsignal.signal(signal.SIGTERM, lambda *_: sys.exit(0))\n"
        "for line in sys.stdin:\n"
        "    if os.path.exists(sys.argv[1] + '.on'):\n"
        "        open(sys.argv[1] + '.log', 'w').write(f'{os.getppid()} {os.getpid()}')\n"
        "        os.remove(sys.argv[1] + '.on'); time.sleep(300)\n"
        "    print(line.split('legal\":[\"')[1][:2], flush=True)\n");
  const std::string run = fmt::format("run b={} random --games 4 --threads 1 --move-time 300",
                                      python("bot.py " + path("ids").string()));
  ok(run + " --out whole");
  // The keeper and the program, or either alone; and then the manager, or not.
  for (const auto& [fields, ends_run] :
       {std::pair("1,2", true), std::pair("2", true), std::pair("1", false)}) {
    shell("rm -rf out ids.log; touch ids.on");
    const Ran ran = shell(fmt::format(
        "roundrobin {} --out out & until [ -s ids.log ] && [ ! -e ids.on ]; do sleep 0.01; done; "
        "kill $(cut -d' ' -f{} ids.log); {} wait $!",
        run, fields, ends_run ? "sleep 0.05; kill $!;" : ""));
    // With a new process it may finish before the manager's signal.
    EXPECT_THAT(ran.exit, testing::AnyOf(0, ends_run ? 130 : 0)) << ran.err;
    ok("run --resume out");
    expect_same_results("whole", "out");
  }
}

TEST_F(Forfeits, AMachineWithoutMemoryOrScratchSpaceFailsTheRun) {
  const Ran ran = shell("roundrobin_extended run doomed:by=memory random --out out");
  EXPECT_EQ(ran.exit, 4);
  EXPECT_THAT(ran.err, HasSubstr("no memory left for doomed"));
  EXPECT_EQ(read("out/games.jsonl"), "");
  write("class.csv", "name,command\ns,python3 fickle_bot.py 1\n");
  const Ran roomless =
      shell("TMPDIR=/proc roundrobin run random hard --roster class.csv --no-save");
  EXPECT_EQ(roomless.exit, 4);
  EXPECT_THAT(roomless.err, HasSubstr("scratch folder"));
}

TEST_F(Forfeits, HeavyUnderAnAddressLimitMctsPlaysAndAGreedySearchFailsTheRun) {
  EXPECT_EQ(
      shell("ulimit -v 500000; roundrobin run mcts:time=1ms random --games 2 --threads 2 --out out")
          .exit,
      0);
  EXPECT_EQ(ends("out")["normal"], 2);
  const Ran ran = shell(
      "ulimit -v 120000; roundrobin run --game rummikub greedy:finder=bfs,budget=200000 "
      "greedy --games 20 --threads 1 --out tiles");
  EXPECT_EQ(ran.exit, 4);
  EXPECT_THAT(read("tiles/games.jsonl"), Not(HasSubstr("forfeits")));
}

TEST_F(Forfeits, ResigningIsAnOrdinaryLoss) {
  write("gtp.sh",
        "while read -r command _; do [ $command = genmove ] && echo '= resign' || echo =; echo; "
        "done");
  write("bot.sh", R"(while read -r _; do echo '{"move": "Resign"}'; done)");
  for (const std::string spec : {"'gtp:cmd=sh gtp.sh'", "'bot:cmd=sh bot.sh'"}) {
    shell("rm -rf out back games.pgn");
    EXPECT_EQ(ok("sprt random " + spec + " --elo1 200 --format json --out out").json()["losses"],
              0);
    EXPECT_EQ(games("out").at(0)["end"], "resign");
    EXPECT_EQ(summary("out")["players"][1]["forfeits"], 0);
    EXPECT_THAT(ok("show out 0").out, HasSubstr("resigns after"));
    ok("verify out");
    ok("check out --exact");
    ok("export out --to pgn --out games.pgn");
    ok("import games.pgn --out back");
    EXPECT_EQ(ends("back"), ends("out"));
    ok("verify back");
  }
  ok("run --game rummikub --rule seats=3 'bot:cmd=sh bot.sh' bot:cmd=cat greedy --games 6 --out "
     "three");
  ok("verify three");
  EXPECT_EQ(summary("three")["players"][2]["wins"], 6);
}

TEST_F(Forfeits, AProgramThatNeverMovesGivesNoSeatAnAdvantage) {
  const auto first_seat = [&](const std::string& players) {
    return ok("run " + players + " --games 12 --no-save --format json").json()["first_seat"];
  };
  EXPECT_TRUE(first_seat("random mute=bot:cmd=cat").is_null());
  EXPECT_EQ(first_seat("random hard mute=bot:cmd=cat")["score"],
            first_seat("random hard")["score"]);
}

TEST_F(Forfeits, GamesInWhichNobodyMovedRateNobodyAndLeaveMarginsAlone) {
  const Ran ran = ok("run a=bot:cmd=cat b=bot:cmd=cat --games 10 --format json --out out");
  const JsonValue players = summary("out")["players"];
  ASSERT_EQ(players.size(), 2);
  for (const JsonValue& player : players) {
    EXPECT_TRUE(player["elo"].is_null());
    EXPECT_TRUE(player["margin"].is_null());
  }
  EXPECT_TRUE(ran.json()["first_seat"].is_null());
  EXPECT_THAT(ran.err, HasSubstr("Nobody moved"));
  ok("report out");

  const auto margin = [&](const std::string& more) {
    return ok("run hard random --games 10 --no-save --format json " + more)
        .json()["players"][0]["margin"];
  };
  EXPECT_EQ(margin("bot:cmd=cat"), margin(""));
}

TEST_F(Forfeits, NobodyRunsOnAnothersTurnUnlessAllowed) {
  // One counts in processes of other sessions, begun at its start and some moves later. The other
  // crashes if the count moves while it thinks.
  write("counter.py",
        "import os, sys, time\ndef count():\n    if os.fork(): return\n    os.setsid()\n"
        "    while True: open(sys.argv[1], 'a').write('.'); time.sleep(0.001)\ncount()\n"
        "while not os.path.getsize(sys.argv[1]): time.sleep(0.01)\n"
        "for turn, line in enumerate(sys.stdin):\n    if turn == 3: count()\n"
        "    print(line.split('legal\":[\"')[1][:2], flush=True)\n");
  write("watcher.py",
        "import os, sys, time\nfor count, line in enumerate(sys.stdin):\n"
        "    time.sleep(0.02); before = os.path.getsize(sys.argv[1]); time.sleep(0.05)\n"
        "    assert os.path.getsize(sys.argv[1]) <= before + 1\n"
        "    print('resign' if 'moves\":\"\"' not in line and line.count('-') < 50 else "
        "line.split('legal\":[\"')[1][:2], flush=True)\n");
  const auto forfeits = [&](const std::string& flag) {
    write("count", "");
    return ok(fmt::format(
                  "run {} {} --games 2 --threads 1 --openings none --no-save --format json {}",
                  python("counter.py count"), python("watcher.py count"), flag))
        .json()["players"][1]["forfeits"];
  };
  EXPECT_EQ(forfeits(""), 0);
  EXPECT_EQ(forfeits("--ponder"), 2);
}

TEST_F(Forfeits, WaitingForACoreIsNotChargedButThinkingIs) {
  // Each move takes 60 ms of CPU, and with twelve rivals for its one core, far longer.
  write("bot.py",
        "import sys, time\nfor count, line in enumerate(sys.stdin):\n"
        "    until = time.process_time() + 0.06\n    while time.process_time() < until: pass\n"
        "    print('resign' if line.count('-') < 54 else line.split('legal\":[\"')[1][:2], "
        "flush=True)\n");
  const auto run = [&](const std::string& limit) {
    return shell(fmt::format("core=$(taskset -cp $$ | sed 's/.*[ ,-]//'); for _ in $(seq 12); do "
                             "taskset -c $core timeout 60 sh -c 'while :; do :; done' & done; "
                             "taskset -c $core roundrobin run {} random --games 2 --start-time 0 "
                             "--move-time {} --no-save --format json; kill $(jobs -p)",
                             python("-S bot.py"), limit))
        .json()["players"][0]["forfeits"];
  };
  EXPECT_EQ(run("200ms"), 0);
  EXPECT_EQ(run("30ms"), 2);
}

TEST_F(Forfeits, SharedPagesCountOnce) {
  write("bot.py",
        "import os, sys, time\ntable = b'x' * 100_000_000\n"
        "for _ in range(4):\n    if os.fork() == 0: time.sleep(300)\n"
        "for line in sys.stdin: time.sleep(0.2); print('resign', flush=True)\n");
  const auto forfeits = [&](const std::string& memory) {
    return rr(fmt::format("run {} random --games 2 --memory {} --no-save --format json",
                          python("bot.py"), memory));
  };
  EXPECT_EQ(forfeits("300M").json()["players"][0]["forfeits"], 0);
  const Ran tight = forfeits("60M");
  EXPECT_THAT(tight.out + tight.err, HasSubstr("--memory limit"));
}

TEST_F(Forfeits, TheSandboxRunsThePythonThatThePathGives) {
  if (lacks("bwrap --unshare-all --ro-bind / / true"))
    GTEST_SKIP() << "bubblewrap is unusable here";
  ASSERT_EQ(
      shell("python3 -m venv --without-pip env && cd env/lib/*/site-packages && touch only_here.py")
          .exit,
      0);
  write("student/bot.py",
        "#!/usr/bin/env python3\nimport only_here\n" + read("kits/othello_bot.py"));
  write("student/run.sh", R"(exec python3 "$(dirname "$0")/bot.py")");
  for (const std::string command :
       {"python3 student/bot.py", "student/bot.py", "sh student/run.sh"}) {
    const Ran ran = shell(
        "chmod +x student/bot.py; PATH=$PWD/env/bin:$PATH roundrobin doctor --sandbox 'bot:cmd=" +
        command + "'");
    EXPECT_EQ(ran.exit, 0) << command << ran.out << ran.err;
  }
}

TEST_F(Forfeits, AReadOnlyFolderDoesNotOutliveItsProgram) {
  write("bot.sh", "mkdir -p a/b; touch a/b/file; chmod 0 a/b; chmod 500 a .; exec cat");
  // Root could remove it anyway.
  const std::string as_user =
      geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search" : "";
  const Ran ran = shell(fmt::format(
      "mkdir tmp; TMPDIR=$PWD/tmp {} roundrobin run 'bot:cmd=sh bot.sh' random --games 2 "
      "--no-save >/dev/null && ls -A tmp",
      as_user));
  EXPECT_EQ(std::tuple(ran.exit, ran.out), std::tuple(0, "")) << ran.err;
}

TEST_F(Forfeits, ABuiltInPlayerThatCrashesIsNamedWithItsGameAndPosition) {
  for (const std::string spec :
       {"alphabeta:eval=segfault", "doomed:by=recursion", "doomed:by=exit"}) {
    const Ran ran = shell("roundrobin_extended run mine=" + spec +
                          " random --openings none --threads 1 --no-save");
    EXPECT_EQ(ran.exit, 4) << spec;
    EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("mine crashed"),
                                        HasSubstr("game 0, at ---------------------------OX")));
  }
  EXPECT_THAT(shell("roundrobin_extended run mine=alphabeta:eval=abort random --no-save").err,
              HasSubstr("mine crashed with an abort as it was set up"));
  EXPECT_EQ(shell("roundrobin_extended run doomed:by=int random --games 2 --out out").exit, 0);
  EXPECT_EQ(ends("out")["crash"], 2);
}

}  // namespace
}  // namespace roundrobin
