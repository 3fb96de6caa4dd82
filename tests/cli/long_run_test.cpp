#include <fmt/format.h>

#include <csignal>

#include "engine/core/random.hpp"
#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

using LongRun = WithPrograms;

TEST_F(LongRun, TwentyKillsChangeNoByte) {
  const std::string run = "run wdiff1 random alphabeta:depth=2,ties=random --games 400";
  ok(run + " --out whole");
  const std::size_t size = read("whole/games.jsonl").size();
  Random random(1);
  int killed = 0;
  for (std::size_t moment = 0; moment < 20; ++moment) {
    // The size limit tears a line at a seeded byte, and holds the run there for the kill.
    const std::size_t bytes = ((moment * size) + random.below(size)) / 21;
    const pid_t process =
        start(fmt::format("rm -f fifo; mkfifo fifo; exec 3<>fifo; head -c 65536 /dev/zero >&3; "
                          "exec prlimit --fsize={} roundrobin {} --resume broken --quiet 2>&3",
                          bytes + 4096, run));
    wait_for_bytes("broken/games.jsonl", random.below(2) == 0 ? bytes : bytes + 4096);
    kill(process, SIGKILL);
    killed += finish(process).exit == 128 + SIGKILL ? 1 : 0;
  }
  EXPECT_EQ(killed, 20);
  EXPECT_FALSE(ok("verify broken --format json").json()["finished"]);
  ok("show broken 0");
  EXPECT_THAT(ok("report broken").out, HasSubstr("unfinished"));
  ok("run --resume broken");
  expect_same_results("whole", "broken");
}

TEST_F(LongRun, ExtendingEqualsTheLongerRun) {
  for (const std::string run : {"run wdiff1 random hard", "run --game rummikub greedy random"}) {
    shell("rm -rf short long");
    const int games = run.find("rummikub") == std::string::npos ? 100 : 4;
    ok(fmt::format("{} --games {} --out short", run, games));
    ok(fmt::format("{} --games {} --out long", run, 2 * games));
    ok(fmt::format("run --resume short --games {}", 2 * games));
    expect_same_results("short", "long");
    EXPECT_EQ(read("short/manifest.json"), read("long/manifest.json"));
    EXPECT_EQ(JsonValue::parse(read("short/timing.json"))["players"][0]["timed_moves"],
              JsonValue::parse(read("long/timing.json"))["players"][0]["timed_moves"]);
  }
}

TEST_F(LongRun, ALatePlayerCostsOnlyItsOwnPairings) {
  ok("run wdiff1 random hard --games 20 --seed 5 --out early");
  ok("run hard late=easy wdiff1 random --games 20 --seed 5 --out fresh");
  EXPECT_THAT(ok("run hard late=easy wdiff1 random --games 20 --reuse early --out late").err,
              HasSubstr("Reused 60 games"));
  expect_same_results("fresh", "late");
  EXPECT_EQ(JsonValue::parse(read("late/timing.json"))["stints"][0]["games"], 60);

  const Ran changed = ok("run wdiff1 random hard=medium --games 30 --reuse early --no-save");
  EXPECT_THAT(changed.err,
              testing::AllOf(HasSubstr("hard plays again"), HasSubstr("Reused 20 games")));
  expect_refusal("run wdiff1 random --seed 6 --reuse early", {"seed 5, not 6"});
}

TEST_F(LongRun, ReuseWorksAtLargerTables) {
  const std::string run = "run --game rummikub --rule seats=3 --games 3 greedy random c=greedy";
  ok(run + " --out early");
  ok(run + " b=random --out fresh");
  EXPECT_THAT(ok(run + " b=random --reuse early --out late").err, HasSubstr("Reused 3 games"));
  expect_same_results("fresh", "late");
}

TEST_F(LongRun, AnInterruptEndsADeepSearchAndSaysHowToGoOn) {
  for (const int signal : {SIGINT, SIGTERM}) {
    shell("rm -rf 'my run'");
    const pid_t process =
        start("exec roundrobin run random hard minimax:depth=30 --threads 1 --out 'my run'");
    wait_for_bytes("my run/games.jsonl", 400);
    expect_refusal("run --resume 'my run'", {"another run is writing"});
    kill(process, signal);
    EXPECT_EQ(finish(process).exit, 130);
    EXPECT_EQ(ok("verify 'my run' --format json").json()["games"], 2);
  }
  const Ran ran = shell(
      "roundrobin run random hard minimax:depth=30 --out 'a b' & "
      "until [ -s 'a b/games.jsonl' ]; do sleep 0.01; done; kill $!; wait $!");
  EXPECT_THAT(ran.out, HasSubstr("Standings"));
  EXPECT_THAT(ran.err, HasSubstr("roundrobin run --resume 'a b'"));
}

TEST_F(LongRun, AFullDiskExits4AndResumesLater) {
  for (const std::string run :
       {"run a=random b=random --games 2000", "sprt a=random b=random --max-games 2000"}) {
    shell("rm -rf whole full");
    const int verdict = rr(run + " --out whole").exit;
    const Ran ran = shell("ulimit -f 64; roundrobin " + run + " --out full");
    EXPECT_EQ(ran.exit, 4);
    const std::string go_on = run.substr(0, run.find(' ')) + " --resume full";
    EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("games.jsonl"), HasSubstr(go_on)));
    EXPECT_GT(ok("verify full --format json").json()["games"], 100);
    EXPECT_EQ(rr(go_on).exit, verdict);
    expect_same_results("whole", "full");
  }
}

TEST_F(LongRun, ResumeDropsOnlyATornLastLine) {
  ok("run wdiff1 random --games 10 --out whole");
  for (const std::string damage :
       {"truncate -s -1", "truncate -s -300", "truncate -s +2000000", "truncate -s 0"}) {
    shell("rm -rf torn; cp -r whole torn; " + damage + " torn/games.jsonl");
    ok("run --resume torn");
    expect_same_results("whole", "torn");
  }
}

TEST_F(LongRun, ResumeRefusesSayingWhyAndChangesNothing) {
  ok("run mine=wdiff3 random --games 10 --out good");
  const auto expect_refused = [&](const std::string& change, const std::string& flags,
                                  const std::string& words) {
    shell("rm -rf bad; cp -r good bad; cd bad; " + change);
    const std::string before = shell("cat bad/*").out;
    expect_refusal("run --resume bad " + flags, {words});
    EXPECT_EQ(shell("cat bad/*").out, before);
  };
  expect_refused("sed -i '4s/.*/junk/' games.jsonl", "", "line 4");
  expect_refused(R"(sed -i -E '7s/("moves":".{20})../\1d4/' games.jsonl)", "--games 20", "line 7");
  expect_refused("sed -i s/depth=3/depth=2/ manifest.json", "",
                 "no longer plays 'mine' the same way");
  expect_refused("sed -i s/order=none/order=static/ manifest.json", "", "no longer plays 'mine'");
  expect_refused(":", "--games 8", "can only grow");
  expect_refused(":", "--seed 2", "seed 1, not 2");
  expect_refused(":", "mine=wdiff3 random hard", "'hard' is not among its players");
  expect_refused(":", "random mine=wdiff3", "players");
  expect_refused(":", "--game rummikub", "a run of othello");
  expect_refused(R"(sed -i 's/"format": 1/"format": 3/' manifest.json)", "", "format 3");
  expect_refusal("run --resume nowhere", {"not a result folder"});
}

TEST_F(LongRun, AChangedProgramIsNeitherResumedNorReused) {
  const std::string players = "bot=" + python("kits/othello_bot.py") + " random hard";
  ok("run " + players + " --games 2 --out out");
  ok("run --resume out --games 4");
  shell("echo '# new' >>kits/othello_bot.py");
  expect_refusal("run --resume out --games 6", {"othello_bot.py", "has changed"});
  EXPECT_THAT(ok("run " + players + " --games 4 --reuse out --no-save").err,
              HasSubstr("Reused 4 games"));
}

TEST_F(LongRun, SevenShardsMergeToTheSingleRun) {
  for (const std::string run :
       {"run wdiff1 random hard --games 20 --record moves", "run random hard --games 4",
        "run --game rummikub --rule seats=3 greedy random c=greedy d=random --games 6"}) {
    shell("rm -rf whole merged shard*");
    ok(run + " --out whole");
    for (int index = 0; index < 7; ++index)
      ok(fmt::format("{} --shard {}/7 --out shard{}", run, index, 6 - index));
    ok("verify shard2");
    ok("merge shard* --out merged");
    expect_same_results("whole", "merged");
    EXPECT_EQ(read("whole/manifest.json"), read("merged/manifest.json"));
  }
}

TEST_F(LongRun, MergeNamesEveryShardAtFault) {
  const std::string run = "run wdiff1 random --games 40";
  for (int index = 0; index < 4; ++index)
    ok(fmt::format("{0} --shard {1}/4 --out s{1}", run, index));
  ok(run + " --shard 3/4 --seed 2 --out other");
  shell(
      "cp -r s0 again; cp -r s1 short; truncate -s -5 short/games.jsonl; cp -r s2 damaged; sed -i "
      "'3s/score/sore/' damaged/games.jsonl");
  expect_refusal("merge other s0 again short s2 --out out",
                 {"other is from another configuration, with seed 2", "0/4 is duplicated",
                  "1/4 in short is unfinished", "shard 3/4 is missing"});
  expect_refusal("merge s0 s1 damaged s3 --out out", {"damaged/games.jsonl, line 3"});
  expect_refusal(run + " --shard 4/4", {"from 0 to 3"});
  ok("run --resume short");
  ok("merge s0 short s2 s3 --out out");
}

TEST_F(LongRun, OneCommandRepeatedPlaysOnlyWhatHasChanged) {
  const auto nightly = [&](const std::string& field) {
    return ok("run easy hard " + field + " --games 10 --reuse night --out night/").err;
  };
  EXPECT_THAT(nightly("m=diff1"), HasSubstr("Reused 0 games"));
  EXPECT_THAT(nightly("m=diff1"), HasSubstr("Reused 30 games"));
  EXPECT_THAT(nightly("m=wdiff1 late=random"), HasSubstr("Reused 10 games"));
  ok("run easy hard m=wdiff1 late=random --games 10 --out fresh");
  expect_same_results("fresh", "night");
  expect_refusal("run easy hard --seed 2 --reuse night --out night", {"seed"});
  expect_same_results("fresh", "night");

  // As two updates in a row leave it, if each is killed early.
  shell(
      "mkdir -p night/set-aside/set-aside; cp night/*.* night/set-aside/set-aside; cp "
      "night/manifest.json night/set-aside; "
      "head -n 5 fresh/games.jsonl | tee night/games.jsonl >night/set-aside/games.jsonl");
  EXPECT_THAT(nightly("m=wdiff1 late=random"), HasSubstr("Reused 60 games"));
  expect_same_results("fresh", "night");
  EXPECT_FALSE(std::filesystem::exists(path("night/set-aside")));
}

TEST_F(LongRun, IsNotUpdatedInPlaceByACommandThatWouldLoseIt) {
  const std::string update = " --reuse night --out night";
  ok("run easy hard random --games 10" + update);
  const std::string games = read("night/games.jsonl");
  expect_refusal("run easy hard random --games 4" + update, {"more games", "another --out"});
  expect_refusal("run easy diff1 --games 10" + update, {"other players"});
  expect_refusal("run easy hard random --games 10 --schedule swiss" + update, {"another schedule"});
  expect_refusal("run easy hard random --games 10 --gauntlet easy" + update, {"--gauntlet"});
  expect_refusal("run easy hard random --games 10 --shard 0/2" + update, {"no --shard"});
  EXPECT_EQ(read("night/games.jsonl"), games);
  EXPECT_THAT(ok("run easy hard --games 10" + update).err,
              HasSubstr("'random' is no longer listed"));
  const std::string gauntlet = "run easy hard random --games 2 --reuse g --out g --gauntlet ";
  ok(gauntlet + "easy");
  expect_refusal(gauntlet + "hard", {"another --gauntlet"});
  ok(gauntlet + "hard --gauntlet easy");
}

TEST_F(LongRun, IsNotUpdatedInPlaceOnANightWhenItsProgramsDoNotStart) {
  write("class.csv", "name,command\nAda,sh a.sh\nBen,sh b.sh\n");
  for (const std::string file : {"a.sh", "b.sh"}) write(file, "exec roundrobin serve easy");
  const std::string run = "run random hard --roster class.csv --games 2 --reuse night --out night";
  ok(run);
  const std::string games = read("night/games.jsonl");
  for (const std::string file : {"a.sh", "b.sh"}) write(file, "exit 1");
  const Ran refused = rr(run);
  EXPECT_EQ(refused.exit, 2);
  EXPECT_THAT(refused.err, HasSubstr("no longer start, so this run would delete its games"));
  EXPECT_EQ(read("night/games.jsonl"), games);
  write("a.sh", "exec roundrobin serve easy");
  EXPECT_THAT(ok(run).err, HasSubstr("'Ben' no longer starts"));
}

TEST_F(LongRun, KeepsTheLogsOfTheGamesThatItReuses) {
  const std::string field = "'b=bot:cmd=roundrobin serve easy' hard --games 4 --log-programs ";
  ok("run " + field + "--reuse night --out night");
  EXPECT_THAT(ok("run random " + field + "--reuse night --out night").err, HasSubstr("Reused 4"));
  ok("run random " + field + "--out fresh");
  const auto logs = [&](const std::string& folder) {
    return shell("ls " + folder + "/logs/b").out;
  };
  EXPECT_EQ(lines_of(logs("night")).size(), 8);
  EXPECT_EQ(logs("night"), logs("fresh"));
}

}  // namespace
}  // namespace roundrobin
