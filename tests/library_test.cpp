#include <gmock/gmock.h>
#ifdef __linux__
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <chrono>
#include <fstream>
#include <thread>

#include "tests/support/program.hpp"
#include "tournament/roundrobin.hpp"

namespace roundrobin {
namespace {

using Library = Program;
using Clock = std::chrono::steady_clock;

/// Has another thread stop the call once it is well under way, and returns how long that took.
std::chrono::milliseconds time_to_stop(const std::function<Results(std::stop_token)>& call) {
  std::stop_source stop;
  Clock::time_point asked;
  std::thread stopper([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    asked = Clock::now();
    stop.request_stop();
  });
  EXPECT_FALSE(call(stop.get_token()).is_finished);
  const Clock::time_point returned = Clock::now();
  stopper.join();
  return std::chrono::duration_cast<std::chrono::milliseconds>(returned - asked);
}

const Plan kQuick = {.players = {"random", "wdiff1", "hard"}, .settings = {{"games", "20"}}};

// Linux shows what a process holds.
#ifdef __linux__
std::ptrdiff_t count_threads() {
  return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
}

/// A thread that has been joined may be listed for a moment more.
bool threads_fall_to(std::ptrdiff_t count) {
  for (int look = 0; look < 1000 && count_threads() > count; ++look)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return count_threads() <= count;
}

bool has_children() { return waitpid(-1, nullptr, WNOHANG) != -1; }

std::int64_t megabytes_mapped() {
  std::int64_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  return pages * sysconf(_SC_PAGESIZE) >> 20;
}

TEST_F(Library, StopsInsideADeepSearchLeavesNothingBehindAndRunsAgain) {
  const std::string signature = run(kQuick).signature;
  const std::ptrdiff_t threads = count_threads();
  for (const std::string endless :
       {"minimax:depth=30", "alphabeta:depth=40", "alphabeta:depth=40,eval=iago,order=killer",
        "expert:depth=60", "mcts:playouts=10000000", "bot:cmd=sh -c 'cat >/dev/null'"}) {
    // The quickest of several, since a busy machine can delay any one.
    auto quickest = std::chrono::milliseconds::max();
    for (int attempt = 0; attempt < 10 && quickest.count() >= 100; ++attempt) {
      const Plan plan = {.players = {endless, "random"}, .settings = {{"threads", "2"}}};
      quickest = std::min(quickest, time_to_stop([&](std::stop_token stop) {
                            return run(plan, {}, std::move(stop));
                          }));
    }
    EXPECT_LT(quickest.count(), 100) << endless;
    EXPECT_TRUE(threads_fall_to(threads)) << endless;
    EXPECT_FALSE(has_children()) << endless;
    EXPECT_EQ(run(kQuick).signature, signature);
  }
}

// The heap is watched by LeakSanitizer, which does not see the search tables.
TEST_F(Library, GivesBackItsTablesAndItsPrograms) {
  const Plan plan = {.players = {"expert:depth=60,table=1024", "random"},
                     .settings = {{"threads", "1"}}};
  const auto call = [&](std::stop_token stop) { return run(plan, {}, std::move(stop)); };
  time_to_stop(call);
  const std::int64_t mapped = megabytes_mapped();
  time_to_stop(call);
  EXPECT_LT(megabytes_mapped() - mapped, 512);

  EXPECT_TRUE(run({.players = {R"(bot:cmd=sed -uE 's/.*"legal":."(..).*/\1/')", "random"},
                   .settings = {{"games", "4"}}})
                  .is_finished);
  EXPECT_FALSE(has_children());
}
#endif

TEST_F(Library, WritesWhatTheCommandWritesAndReadsItBack) {
  Plan plan = kQuick;
  plan.out = path("mine");
  std::vector<std::string> notes;
  Progress last;
  const Results played =
      run(plan, {.progress = [&](const Progress& now) { last = now; },
                 .note = [&](const std::string& text) { notes.push_back(text); }});
  EXPECT_EQ(last.done, 60);
  EXPECT_EQ(last.total, 60);
  EXPECT_THAT(notes, testing::ElementsAre(HasSubstr("Saved in")));
  EXPECT_EQ(played.text({.format = Format::Json}),
            ok("run random wdiff1 hard --games 20 --out theirs --format json").out);
  expect_same_results("mine", "theirs");

  const Results loaded = load(path("theirs"));
  EXPECT_TRUE(loaded.is_finished);
  EXPECT_EQ(loaded.signature, played.signature);
  EXPECT_EQ(loaded.standings.front().name, "wdiff1");
  std::uint64_t wins = 0;
  read_games(path("theirs"), [&](const StoredGame& game) {
    for (const std::size_t seat : {0U, 1U})
      wins += game.players[seat] == "wdiff1" && game.points[seat] == 1 ? 1U : 0U;
  });
  EXPECT_EQ(wins, loaded.standings.front().wins);
}

TEST_F(Library, AStoppedRunResumesToTheSameGames) {
  const Plan plan = {
      .players = {"a=random", "b=random"}, .settings = {{"games", "6000"}}, .out = path("part")};
  std::stop_source stop;
  const auto stop_early = [&](const Progress& now) {
    if (now.done > 0) stop.request_stop();
  };
  const Results part = run(plan, {.progress = stop_early}, stop.get_token());
  EXPECT_FALSE(part.is_finished);
  EXPECT_EQ(load(path("part")).games, part.games);
  EXPECT_EQ(run({.resume = path("part")}).signature,
            run({.players = plan.players, .settings = plan.settings}).signature);
}

TEST_F(Library, TestsAndCompares) {
  EXPECT_EQ(sprt({.players = {"wdiff1", "random"}, .settings = {{"elo1", "50"}}}).verdict,
            Results::Verdict::Passed);
  run({.players = {"wdiff1", "random"}, .out = path("base")});
  EXPECT_EQ(check({.baseline = path("base")}).verdict, Results::Verdict::Passed);
  EXPECT_EQ(check({.baseline = path("base"), .replacements = {"wdiff1=easy"}}).verdict,
            Results::Verdict::Failed);

  const Results compared =
      compare({.plan = {.out = path("compared")}, .sample = 20, .shared_options = {"depth=2"}});
  EXPECT_EQ(JsonValue::parse(compared.text({.format = Format::Json}))["players"][1]["name"],
            "alphabeta");
  EXPECT_EQ(load(path("compared")).text({.format = Format::Json}),
            compared.text({.format = Format::Json}));
  time_to_stop([](std::stop_token stop) {
    return compare({.shared_options = {"depth=30"}}, {}, std::move(stop));
  });
}

TEST_F(Library, StopsACheckAndASearchForTiles) {
  run({.players = {"hard", "random"}, .out = path("base")});
  time_to_stop([&](std::stop_token stop) {
    return check({.baseline = path("base"), .replacements = {"hard=minimax:depth=30"}}, {},
                 std::move(stop));
  });
  time_to_stop([](std::stop_token stop) {
    return run({.players = {"greedy:finder=bfs,budget=200000", "greedy"},
                .settings = {{"game", "rummikub"}}},
               {}, std::move(stop));
  });
}

TEST_F(Library, RefusesASettingThatItWouldIgnore) {
  EXPECT_THAT([] { run({.settings = {{"sead", "2"}}}); },
              testing::ThrowsMessage<InputError>(HasSubstr("did you mean 'seed'")));
  EXPECT_THROW(run({.settings = {{"Elo1", "5"}}}), InputError);
  EXPECT_THROW(compare({.plan = {.settings = {{"games", "2"}}}}), InputError);
  run({.players = {"easy", "hard"}, .out = path("stored")});
  EXPECT_THAT([&] { run({.settings = {{"Game", "rummikub"}}, .resume = path("stored")}); },
              testing::ThrowsMessage<InputError>(HasSubstr("is a run of othello")));
}

}  // namespace
}  // namespace roundrobin
