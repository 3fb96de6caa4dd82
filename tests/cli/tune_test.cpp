#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

using Tune = WithPrograms;

constexpr const char* kTuneMix =
    "tune alphabeta:depth=1,eval=mix,discs=5,corners=-20,x-squares=20 --param discs=-10..10 "
    "corners=-30..30 x-squares=-30..30 --games 400 --elo1 100 --format json ";

TEST_F(Tune, GainsOnSeedsThatItNeverSawAndGivesEachValuesPath) {
  const JsonValue tuned = ok(std::string(kTuneMix) + "--out out").json();
  EXPECT_EQ(tuned["verdict"], "H1");
  EXPECT_EQ(tuned["path"].front()["values"]["discs"], 5);
  EXPECT_EQ(tuned["path"].back()["values"], tuned["values"]);
  EXPECT_EQ(tuned["path"].back()["games"], 400);
  const Ran match = ok(fmt::format("run {} {} --seed 99 --no-save --format json",
                                   tuned["spec"].dump(), tuned["start_spec"].dump()));
  EXPECT_GT(match.json()["pairs"][0]["score_low"], 0.6);
  ok("verify out/test");
  EXPECT_THAT(read("out/report/path.svg"), HasSubstr("corners"));
}

TEST_F(Tune, IsTheSameOnAnyThreadsAndAfterACrash) {
  const std::string command = kTuneMix + std::string("--against easy wdiff1 ");
  const std::string whole = ok(command + "--threads 1 --out one").out;
  EXPECT_EQ(ok(command + "--threads 3 --out three").out, whole);
  shell("cd three; rm -r test report result.json; truncate -s 300 steps.jsonl");
  EXPECT_EQ(ok("tune --resume three --format json").out, whole);
  EXPECT_EQ(read("three/steps.jsonl"), read("one/steps.jsonl"));
  expect_same_results("one/test", "three/test");
  ok("tune --resume three --against easy wdiff1");
  expect_refusal("tune --resume three --elo1 5", {"keeps its bounds"});
  expect_refusal("tune --resume three --games 500", {"has games 400"});
  expect_refusal("tune --resume three --seed 2", {"seed"});
}

TEST_F(Tune, ClaimsNoGainThatItsTestDoesNotConfirm) {
  const std::string idle =
      "tune alphabeta:depth=1,eval=mix,discs=1,corners=0,mobility=0,frontier=0,stable=0,"
      "x-squares=0 --param discs=1..9 --games 20 --out out";
  const Ran undecided = rr(idle + " --max-games 2");
  EXPECT_EQ(undecided.exit, 3);
  EXPECT_THAT(undecided.out, HasSubstr("No gain is confirmed yet"));
  EXPECT_THAT(undecided.err, HasSubstr("check that the player uses them"));
  const Ran refuted = rr("tune --resume out --max-games 1000");
  EXPECT_EQ(refuted.exit, 1);
  EXPECT_THAT(refuted.out, HasSubstr("keep the starting values"));
  ok("verify out/test");
}

TEST_F(Tune, KeepsHalfOfTheDistinctOpeningsForItsTest) {
  write("lines.txt", "f5d6\nf5d6\nf5f6\nf5f6\nf5f4\nf5f4\nf5d6c3\n");
  rr("tune diff1 --param depth=1..2 --games 8 --openings lines.txt --out out");
  EXPECT_EQ(JsonValue::parse(read("out/test/manifest.json"))["openings"],
            JsonValue({"f5d6", "f5f4"}));
}

TEST_F(Tune, StartsABotInTheMiddleAndGivesItOnlyNumbersThatItTakes) {
  const auto parameter = [&] {
    return rr("tune " + dial("{skill}") +
              " --param skill=0..75 --games 8 --max-games 2 --no-save --format json")
        .json()["parameters"][0];
  };
  EXPECT_EQ(parameter()["start"], 37.5);
  edit("dial_bot.py", "map(float", "map(int");
  EXPECT_EQ(parameter()["start"], 38);
}

TEST_F(Tune, RefusesWithTheCauseAndTheCure) {
  const std::string mix = "tune alphabeta:eval=mix --param ";
  expect_refusal(mix + "corners=5..5", {"is empty", "LOW below HIGH"});
  expect_refusal(mix + "corners=50..0", {"is reversed", "LOW below HIGH"});
  expect_refusal(mix + "corners", {"NAME=LOW..HIGH"});
  expect_refusal(mix + "corner=0..50", {"no numeric option", "corners"});
  expect_refusal(mix + "ties=0..1", {"no numeric option"});
  expect_refusal(mix + "corners=900..999", {"not within", "widen"});
  expect_refusal(mix + "depth=1.5..4", {"whole numbers"});
  expect_refusal(mix + "depth=1..99", {"at an end", "depth"});
  expect_refusal(mix + "depth=1..4 depth=1..5", {"twice"});
  expect_refusal("tune alphabeta --param corners=0..50", {"eval=mix"});
  expect_refusal("tune alphabeta", {"add --param"});
  expect_refusal("tune --param a=0..1 b=0..1", {"takes one player"});
  expect_refusal(mix + "depth=1..4 --elo0 -5", {"give 0 or more"});
  expect_refusal("tune " + dial("30") + " --param skill=0..99", {"write {skill}"});
  expect_refusal("tune " + dial("{skill} {work}") + " --param skill=0..99", {"{work}"});
  EXPECT_THAT(rr("tune 'bot:cmd=env X={work} python3 dial_bot.py {skill}' --param skill=0..9 "
                 "--games 4 --max-games 2 --no-save")
                  .err,
              HasSubstr("{work} has no --param"));
}

}  // namespace
}  // namespace roundrobin
