#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

class EachSchedule : public WithPrograms, public testing::WithParamInterface<std::string> {
 protected:
  /// Two are twins, so that a knockout has tie-breaks.
  static std::string command(const std::string& more) {
    return fmt::format("run easy wdiff1 twin=wdiff1 random hard --schedule {} {}", GetParam(),
                       more);
  }
};

TEST_P(EachSchedule, IsTheSameOnAnyThreadsAndAfterACutAnywhere) {
  ok(command("--threads 1 --out one"));
  ok(command("--threads 3 --out three"));
  expect_same_results("one", "three");
  const std::size_t total = games("one").size();
  for (const std::size_t kept : {std::size_t{3}, total / 2, total - 1}) {
    shell(
        fmt::format("rm three/summary.json; head -n {} one/games.jsonl >three/games.jsonl", kept));
    EXPECT_EQ(ok("verify three --format json").json()["finished"], false);
    ok("run --resume three");
    expect_same_results("one", "three");
  }
  EXPECT_EQ(ok("check one --exact --format json").json()["games"], total);
  EXPECT_THAT(ok(command("--reuse one --no-save")).err,
              HasSubstr(fmt::format("Reused {} games", total)));
  EXPECT_EQ(JsonValue::parse(read("one/manifest.json"))["format"], 2);
  ok("report one");
  ok(command("--dry-run"));
}

TEST_P(EachSchedule, IsTheSameInShardsStageByStage) {
  ok(command("--out one"));
  int stages = 0;
  for (bool is_finished = false; !is_finished; ++stages) {
    for (const int shard : {0, 1, 2})
      ok(command(fmt::format("--shard {0}/3 --out s{1}/{0} {2}", shard, stages,
                             stages > 0 ? "--reuse all" : "")));
    is_finished = ok(fmt::format("merge s{}/* --out all", stages)).err.find("unfinished") ==
                  std::string::npos;
    ok(fmt::format("verify s{}/1", stages));
    ASSERT_LT(stages, 20);
  }
  EXPECT_GT(stages, 2);
  expect_same_results("one", "all");
  const auto timed_moves = [&](const std::string& folder) {
    return JsonValue::parse(read(folder + "/timing.json"))["players"][0]["timed_moves"];
  };
  EXPECT_EQ(timed_moves("all"), timed_moves("one"));
  expect_refusal(command("--shard 0/3 --reuse all"), {"all its stages"});
}

INSTANTIATE_TEST_SUITE_P(Stages, EachSchedule,
                         testing::Values("swiss --games 4 --stages 3", "knockout --games 2",
                                         "adaptive --total-games 22"),
                         [](const auto& each) {
                           return each.param.substr(0, each.param.find(' '));
                         });

using StagedRun = WithPrograms;

TEST_F(StagedRun, GrowsByStagesOrByBudgetAndInNoOtherWay) {
  const std::string field = "run easy wdiff1 random hard diff1 --schedule ";
  ok(field + "swiss --games 2 --stages 4 --out whole");
  ok(field + "swiss --games 2 --stages 2 --out grown");
  ok("run --resume grown --stages 4");
  expect_same_results("whole", "grown");
  expect_refusal("run --resume grown --stages 3", {"can only grow"});
  expect_refusal("run --resume grown --games 4", {"leave --games out"});

  ok(field + "adaptive --total-games 100 --out all");
  ok(field + "adaptive --total-games 32 --out part");
  ok("run --resume part --total-games 100");
  expect_same_results("all", "part");
}

TEST_F(StagedRun, NamesTheWinnerOfAKnockoutAndDrawsItsBracket) {
  const Ran ran = ok("run random a=wdiff3 b=wdiff3 --schedule knockout --games 10 --out cup");
  EXPECT_THAT(ran.out, HasSubstr("a won the knockout"));
  EXPECT_THAT(ran.out, HasSubstr("by seed, level after 16 tie-break games"));
  EXPECT_EQ(summary("cup")["winner"], "a");
  EXPECT_EQ(summary("cup")["stages"][0]["b"], nullptr);
  ok("report cup");
  EXPECT_THAT(read("cup/report/index.html"), HasSubstr("<h3>Semi-finals</h3>"));
}

TEST_F(StagedRun, CutsAHangingProgramShortInEachStage) {
  write("hang.sh", "while read -r _; do :; done\n");
  ok("run easy hard wdiff1 'h=bot:cmd=sh hang.sh' --schedule swiss --stages 2 --games 6 "
     "--max-timeouts 2 --move-time 20ms --start-time 50ms --out out");
  EXPECT_EQ(summary("out")["players"][3]["unplayed"], 8);
  ok("run --resume out --max-timeouts none");
  EXPECT_EQ(summary("out")["players"][3]["unplayed"], 0);
  ok("verify out");
}

TEST_F(StagedRun, RefusesWhatDoesNotFit) {
  expect_refusal("run easy hard --schedule swis", {"did you mean 'swiss'?"});
  expect_refusal("run easy hard --stages 3", {"--schedule swiss"});
  expect_refusal("run easy hard --total-games 30", {"--schedule adaptive"});
  expect_refusal("run easy hard --schedule adaptive", {"--total-games"});
  expect_refusal("run easy hard random --schedule adaptive --total-games 2", {"at least 4"});
  expect_refusal("run easy hard --schedule swiss --gauntlet easy", {"--gauntlet"});
  expect_refusal("run --game rummikub --rule seats=3 --schedule knockout", {"two seats"});
}

}  // namespace
}  // namespace roundrobin
