// `check` and programs that forfeit.

#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

using Gate = WithPrograms;

TEST_F(Gate, FailsALateCrashThatHardlyMovesTheScoreAndShowsItInEveryFormat) {
  write("bot.py",
        "import json, sys\nfor line in sys.stdin:\n    request = json.loads(line)\n"
        "    late = request['board'].count('-') < 3 and request['game_id'] % 4 == 0\n"
        "    assert not (late and 'broken' in sys.argv), 'oh no'\n"
        "    print(request['legal'][0], flush=True)\n");
  ok(fmt::format("run m={} wdiff3 --out base", python("bot.py")));
  const std::string check = "check base --with m=" + python("bot.py broken");
  const Ran ran = rr(check + " --format json --junit report.xml");
  EXPECT_EQ(ran.exit, 1);
  const JsonValue player = ran.json()["players"][0];
  EXPECT_EQ(std::tuple(player["status"], player["forfeits_before"], player["new_forfeits"]),
            std::tuple("forfeits", 0, 23));
  const std::string position = player["forfeit_position"].get<std::string>().substr(0, 30);
  std::vector<std::string> outputs = {read("report.xml")};
  for (const std::string format : {"table", "csv", "markdown", "latex"})
    outputs.push_back(rr(fmt::format("{} --format {}", check, format)).out);
  for (const std::string& output : outputs)
    EXPECT_THAT(output, testing::AllOf(HasSubstr("23"), HasSubstr("exited with status 1"),
                                       HasSubstr(position)));
  EXPECT_THAT(outputs[0], testing::AllOf(HasSubstr(R"(failures="1")"), HasSubstr("oh no")));
}

TEST_F(Gate, PassesForfeitsThatTheBaselineHadAndJudgesOthersWithoutThem) {
  ok(fmt::format("run f={} wdiff3 hard --games 40 --out base", fickle("1 crash")));
  const JsonValue flaky = ok("check base --exact --format json").json()["players"][0];
  EXPECT_GT(flaky["forfeits_before"], 0);
  EXPECT_EQ(flaky["new_forfeits"], 0);
  EXPECT_EQ(rr("check base --with wdiff3=easy --format json").json()["players"][1]["status"],
            "weaker");
}

TEST_F(Gate, FailsACrashThatTakesSeveralGamesToCome) {
  ok(fmt::format("run m={} hard --games 20 --out base", fickle("1 none")));
  const std::string tires = "check base --with m=" + fickle("1 tires");
  EXPECT_EQ(rr(tires).exit, 1);
  ok(tires + " --update");
  ok("check base");
  shell("rm base/timing.json");
  EXPECT_THAT(ok("check base --threads 1").err, HasSubstr("but not in a new process"));
}

}  // namespace
}  // namespace roundrobin
