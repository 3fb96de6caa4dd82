#include <fmt/format.h>

#include <csignal>

#include "engine/core/code_path.hpp"
#include "engine/core/workers.hpp"
#include "tests/support/program.hpp"

namespace roundrobin {
namespace {

TEST(Workers, HandOverResultsInOrderFromABoundedWindow) {
  constexpr std::uint64_t kJobs = 20'000;
  std::atomic<std::uint64_t> read = 0;
  std::atomic<bool> ran_ahead = false;
  Workers<std::uint64_t> workers(kJobs, 7, [&](std::uint64_t job, std::uint64_t& result) {
    if (job >= read + Workers<std::uint64_t>::kWindow) ran_ahead = true;
    result = job * job;
  });
  workers.read_all([&](std::uint64_t result) {
    const std::uint64_t job = read++;
    EXPECT_EQ(result, job * job);
  });
  EXPECT_EQ(read, kJobs);
  EXPECT_FALSE(ran_ahead);
}

TEST(Workers, DoEveryJobOnceInBlocksOfAnyShape) {
  for (const Blocks blocks :
       {Blocks{.width = 2, .depth = 3, .row = 6}, Blocks{.width = 1, .depth = 8, .row = 1000},
        Blocks{.width = 3, .depth = 1, .row = 3000}}) {
    const std::uint64_t jobs = 11 * blocks.row;
    std::atomic<std::uint64_t> done = 0;
    std::uint64_t read = 0;
    const auto work = [&](std::uint64_t job, std::uint64_t& result) {
      ++done;
      result = job;
    };
    Workers<std::uint64_t>(jobs, 3, work, blocks).read_all([&](std::uint64_t result) {
      EXPECT_EQ(result, read++);
    });
    EXPECT_EQ(done, jobs);
  }
}

TEST(Workers, DoNeighboursTogetherUpToARaggedEnd) {
  constexpr std::uint64_t kJobs = 10'001;
  const auto work = [](std::uint64_t first, std::span<std::uint64_t* const> results) {
    EXPECT_EQ(results.size(), first == kJobs - 1 ? 1 : 4);
    for (std::uint64_t* const result : results) *result = first++;
  };
  std::uint64_t read = 0;
  Workers<std::uint64_t>(kJobs, 3, work, {.width = 4, .row = 4}, 4)
      .read_all([&](std::uint64_t result) { EXPECT_EQ(result, read++); });
  EXPECT_EQ(read, kJobs);
}

TEST(Workers, ThrowAJobsErrorInItsTurnAndThenStop) {
  Workers<int> workers(1'000'000, 3, [](std::uint64_t job, int& /*result*/) {
    if (job == 100) throw std::range_error("job 100");
  });
  int read = 0;
  EXPECT_THROW(workers.read_all([&](int /*result*/) { ++read; }), std::range_error);
  EXPECT_EQ(read, 100);
}

using Threads = Program;

TEST_F(Threads, AndCodePathsLeaveTheSameBytes) {
  const std::string run =
      "run random medium:ties=random alphabeta-random minimax:depth=2,eval=modified "
      "wdiff3:order=killer --games 20 --record moves";
  ok(run + " --threads 1 --out one");
  for (const CodePath path : usable_code_paths()) {
    for (const int threads : {1, 2, 7}) {
      const std::string out = fmt::format("{}-{}", name_of(path), threads);
      ASSERT_EQ(shell(fmt::format("ROUNDROBIN_SIMD={} roundrobin {} --threads {} --out {}",
                                  name_of(path), run, threads, out))
                    .exit,
                0);
      EXPECT_EQ(JsonValue::parse(read(out + "/timing.json"))["stints"][0]["code_path"],
                name_of(path));
      expect_same_results("one", out);
    }
  }
}

TEST_F(Threads, LeaveTheSameBytesInRummikubAndPastTheWindow) {
  for (const std::string run : {"run --game rummikub --rule seats=3 --games 6",
                                "run a=random b=random --games 6000", "sprt wdiff1 diff1"}) {
    for (const int threads : {1, 2, 7})
      ok(fmt::format("{} --threads {} --out t{}", run, threads, threads));
    expect_same_results("t1", "t2");
    expect_same_results("t1", "t7");
    for (const char* const out : {"t1", "t2", "t7"}) std::filesystem::remove_all(path(out));
  }
}

TEST_F(Threads, ChangeNothingInCheckAnalyzeOrPerft) {
  ok("run random diff1 wdiff1 --games 40 --out base");
  write("positions", "f5\nf5d6\nf5d6c3\nf5f6\n");
  const auto check_without_times = [&](const std::string& threads) {
    JsonValue report =
        ok("check base --with diff1=diff1:ties=random --format json --threads " + threads).json();
    for (JsonValue& player : report["players"]) {
      for (const char* key :
           {"seconds_a_move_before", "seconds_a_move", "slowdown", "slowdown_low", "slowdown_high"})
        player.erase(key);
    }
    return report;
  };
  EXPECT_EQ(check_without_times("1"), check_without_times("7"));
  for (const std::string command : {"analyze alphabeta-random --positions positions", "perft 9"}) {
    EXPECT_EQ(ok(command + " --threads 1").out, ok(command + " --threads 7").out);
  }
}

TEST_F(Threads, LeaveTheCourseTableAsItIs) {
  for (const std::string ties : {"first", "random"}) {
    // Two standard searchers get stand-ins, and the others do not.
    const std::string course =
        "course --with diff3=hard --with diff5=easy --with wdiff3=medium:ties=random "
        "--with wdiff5=random mine=random --ties " +
        ties;
    EXPECT_EQ(ok(course + " --threads 1").out, ok(course + " --threads 3").out);
  }
}

TEST_F(Threads, SolveOnePositionTogetherToTheSameMove) {
  write("one.txt", "--O-OX-----OX--X--XXOOXX--XXOXOXOXXOXOOXOXOXXOXXOOXXXX-X--XXXXX- X\n");
  for (const std::string threads : {"1", "2", "5 --table 1M"}) {
    const JsonValue found = ok("solve one.txt --threads " + threads).json();
    EXPECT_EQ(found["score"], -8);
    EXPECT_EQ(found["move"], "d1");
  }
}

TEST_F(Threads, ShareOutsideProgramsWithoutChangingTheirGames) {
  const std::string run =
      "run 'a=bot:cmd=roundrobin serve random' 'b=gtp:cmd=roundrobin serve hard --protocol gtp' "
      "random --games 30";
  ok(run + " --threads 1 --out one");
  EXPECT_THAT(ok(run + " --threads 1000 --quiet --games 2 --no-save").err,
              HasSubstr("can cause timeouts"));
  ok(run + " --threads 3 --out three");
  expect_same_results("one", "three");
}

#ifndef _WIN32  // where test_system.py presses Ctrl-C
TEST_F(Threads, AreNotWaitedForOnAnInterrupt) {
  for (const int signal : {SIGINT, SIGTERM}) {
    // The third game's search would take years.
    const pid_t process =
        start("exec roundrobin run random greedy minimax:depth=20 --threads 2 --out out");
    wait_for_bytes("out/games.jsonl", 500);
    kill(process, signal);
    const Ran ran = finish(process);
    EXPECT_EQ(ran.exit, 130);
    EXPECT_THAT(ran.out, HasSubstr("Standings"));
    EXPECT_THAT(ok("verify out").out, HasSubstr("unfinished"));
    shell("rm -r out");
  }
}
#endif

}  // namespace
}  // namespace roundrobin
