// `check` on forfeits and on cost.

#include "engine/core/text.hpp"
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
  ok(fmt::format("run m={} wdiff3 --games 40 --out base", python("bot.py")));
  const std::string check = "check base --with m=" + python("bot.py broken");
  const Ran ran = rr(check + " --format json --junit report.xml");
  EXPECT_EQ(ran.exit, 1);
  const JsonValue player = ran.json()["players"][0];
  EXPECT_EQ(std::tuple(player["status"], player["forfeits_before"], player["new_forfeits"]),
            std::tuple("forfeits", 0, 10));
  const std::string position = player["forfeit_position"].get<std::string>().substr(0, 30);
  std::vector<std::string> outputs = {read("report.xml")};
  for (const std::string format : {"table", "csv", "markdown", "latex"})
    outputs.push_back(rr(fmt::format("{} --format {}", check, format)).out);
  outputs.back() = replaced(outputs.back(), "\\allowbreak{}", "");  // which prints nothing
  for (const std::string& output : outputs)
    EXPECT_THAT(output, testing::AllOf(testing::ContainsRegex("forfeits 10 games|,0,10,"),
                                       HasSubstr("exited with status 1"), HasSubstr(position)));
  EXPECT_THAT(outputs[0], testing::AllOf(HasSubstr(R"(failures="1")"), HasSubstr("oh no")));
  const std::string lead = "To repeat that decision: ";
  const std::size_t repeat = outputs[1].find(lead) + lead.size();
  EXPECT_THAT(shell(lines_of(outputs[1].substr(repeat))[0]).out, HasSubstr("oh no"));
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

TEST_F(Gate, FailsMoreBoardsOnlyPastTheLimit) {
  ok("run mine=alphabeta:depth=2 random --games 20 --out base");
  const std::string check = "check base --with mine=minimax:depth=2 --format json";
  const JsonValue player = ok(check).json()["players"][0];
  const double ratio = player["boards_ratio"];
  EXPECT_EQ(player["status"], "identical");
  EXPECT_THAT(ratio, testing::AllOf(testing::Gt(player["boards_ratio_low"].get<double>()),
                                    testing::Lt(player["boards_ratio_high"].get<double>())));
  ok(fmt::format("{} --max-boards {}", check, ratio + 0.01));
  EXPECT_EQ(rr(fmt::format("{} --max-boards {}", check, ratio - 0.01)).exit, 1);
  expect_refusal("check base --max-slowdown 0.5", {"--max-slowdown"});
}

TEST_F(Gate, JudgesTimeInPiecesOfTheReferenceWork) {
  ok("run mine=minimax:depth=4 random --games 4 --out base");
  const JsonValue timing = JsonValue::parse(read("base/timing.json"));
  const auto check_with = [&](const std::string& field, const JsonValue& value) {
    JsonValue edited = timing;
    edited["players"][0][field] = value;
    edited["players"][1]["work"] = 1e9;
    write("base/timing.json", edited.dump());
    return rr("check base --max-slowdown 1000 --junit report.xml");
  };
  EXPECT_EQ(check_with("seconds", 1e-12).exit, 0) << "a faster machine made the baseline";
  EXPECT_EQ(check_with("work", 1e-9).exit, 1);
  EXPECT_THAT(read("report.xml"), HasSubstr(R"(message="slower")"));
  const Ran older = check_with("work", nullptr);
  EXPECT_EQ(older.exit, 3);
  EXPECT_THAT(older.err, HasSubstr("renew it with --update"));
}

TEST_F(Gate, CountsTheTimeThatAProgramSleeps) {
  ok(fmt::format("run m={} random --rule size=4 --openings none --games 4 --out base", dial("")));
  const Ran ran = rr("check base --max-slowdown 2 --format json --with m=" + dial("30 0 0.05"));
  EXPECT_EQ(ran.exit, 1);
  EXPECT_EQ(ran.json()["players"][0]["over_max_slowdown"], true);
}

TEST_F(Gate, AnOpponentsCostFailsNobody) {
  // Deep enough that on any machine its time is far above the 20 µs that are let go as noise.
  ok(fmt::format("run m={} minimax:depth=5 --games 2 --out base", dial("")));
  JsonValue timing = JsonValue::parse(read("base/timing.json"));
  timing["players"][0]["work"] = 1e9;
  timing["players"][1]["work"] = 1e-9;
  write("base/timing.json", timing.dump());
  EXPECT_THAT(ok("check base --max-slowdown 1.5").err, HasSubstr("only an opponent"));
}

TEST_F(Gate, AsksForANewBaselineAfterAGain) {
  ok("run mine=diff1 wdiff1 --games 60 --out base");
  const Ran ran = ok("check base --with mine=wdiff3 --format markdown");
  EXPECT_THAT(lines_of(ran.out)[0], HasSubstr("Stronger: mine; update the baseline"));
  EXPECT_THAT(ok("check base --format markdown").out, Not(HasSubstr("update")));
}

}  // namespace
}  // namespace roundrobin
