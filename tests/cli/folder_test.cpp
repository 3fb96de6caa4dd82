#include <fmt/format.h>

#include "engine/core/random.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin {
namespace {

class StoredFolder : public Program {
 protected:
  void SetUp() override { ok("run wdiff1 random hard --games 4 --out good"); }

  /// Expects `verify` to fail a copy of the folder that the shell command has damaged.
  void expect_caught(const std::string& damage, const std::string& words) {
    const Ran ran = shell("rm -rf bad; cp -r good bad; (cd bad; " + damage +
                          "); roundrobin verify bad --format json");
    EXPECT_EQ(ran.exit, 1) << damage;
    EXPECT_THAT(ran.json()["fault"], HasSubstr(words)) << damage;
  }
};

TEST_F(StoredFolder, VerifyCatchesEveryKindOfDamage) {
  ok("verify good");
  expect_caught(R"(sed -i -E '3s/("moves":".{20})../\1d4/' games.jsonl)",
                "line 3: game 2: d4 is illegal");
  expect_caught(R"(sed -i -E '3s/..","final/","final/' games.jsonl)", "stop before the end");
  expect_caught(R"(sed -i -E '3s/"final":"./"final":"?/' games.jsonl)", "final position");
  expect_caught(R"(sed -i -E '3s/"score":\[/&1/' games.jsonl)", "score");
  expect_caught(R"(sed -i -E '1s/"points":\[[^]]*/"points":[0.5,0.5/' games.jsonl)", "result");
  expect_caught(R"(sed -i -E '3s/"boards":\[/&1/' games.jsonl)", "signature");
  expect_caught("sed -i 5d games.jsonl", "line 5: it holds game 5 where game 4 belongs");
  expect_caught("sed -i '$d' games.jsonl", "games is 12, but the games give 11");
  expect_caught("sed -i '4s/.*/junk/' games.jsonl", "line 4");
  expect_caught("truncate -s -9 games.jsonl", "line 12: it is cut short");
  expect_caught(R"(sed -i '0,/"wins":/s//&1/' summary.json)", "players[0].wins");
  expect_caught(R"(sed -i 's/"seed": 1/"seed": 2/' manifest.json)", "opening");
  expect_caught("rm summary.json", "missing");
  expect_refusal("verify nowhere", {"not a result folder"});
}

TEST_F(StoredFolder, ReadersIgnoreFieldsTheyDoNotKnow) {
  for (const std::string file : {"manifest.json", "summary.json", "games.jsonl"})
    edit("good/" + file, "{", R"({"later":[1],)");
  shell("sed -i 's/$/\\r/' good/*");
  ok("verify good");
  ok("check good --exact");
}

TEST_F(StoredFolder, ShowDrawsFinalBoardsOrOneGame) {
  const auto boards_in = [&](const std::string& arguments) {
    return std::ranges::count(lines_of(ok("show good " + arguments).out), "   a b c d e f g h");
  };
  const JsonValue game = games("good")[3];
  EXPECT_EQ(boards_in(""), 12);
  EXPECT_EQ(boards_in("--player hard --player random"), 4);
  EXPECT_EQ(boards_in("3"), 1 + (game["moves"].get<std::string>().size() / 2));
  EXPECT_THAT(ok("show good 3").out, HasSubstr("Black (X) " + game["score"][0].dump() +
                                               ", White (O) " + game["score"][1].dump()));
  EXPECT_EQ(ok("show good 3 --format json").json(), game);
  expect_refusal("show good 12", {"no game 12"});
}

TEST_F(StoredFolder, ClosedStreamsLeaveTheLogWhole) {
  EXPECT_EQ(rr("run wdiff1 random hard --games 2 --out closed >&- <&-").exit, 0);
  EXPECT_EQ(rr("run --resume closed --games 4 2>&-").exit, 0);
  expect_same_results("good", "closed");
}

TEST_F(StoredFolder, AnyNameOrReplyThatIsTakenOpensAgain) {
  const std::vector<std::string> pieces = {
      "\xc2\xa0", "\xef\xbb\xbf",    "e\xcc\x81", "\xe2\x80\x8b", "\"", "\\", "//", " ", "#", "A",
      "a",        "\xf0\x9f\x8e\xb2"};
  write("bot.sh", R"(while read -r _; do printf '\357\273\277d3\302\240\n'; done)");
  Random random(1);
  std::string players = "'bot:cmd=sh bot.sh'";
  for (std::size_t player = 0; player < pieces.size(); ++player)
    players +=
        fmt::format(" '{}{}{}=hard'", pieces[player], player, pieces[random.below(pieces.size())]);
  ok("run " + players + " --games 2 --out out");
  for (const std::string command :
       {"verify out", "report out", "run --resume out --games 4", "check out --exact"})
    ok(command);
}

TEST_F(StoredFolder, DamagedTimesAreAWarning) {
  for (const std::string damage : {"", "{", "[]", R"({"stints": 3})", "\xff\xfe\x01"}) {
    for (const std::string command :
         {"report good", "merge good --out merged", "run wdiff1 random --reuse good --no-save",
          "run --resume good"}) {
      write("good/timing.json", damage);
      EXPECT_THAT(ok(command).err, HasSubstr("its times are unknown")) << command;
    }
  }
}

TEST_F(StoredFolder, AFailedMergeRemovesNothingOfTheUsersAndAKilledOneCanBeRepeated) {
  shell(
      "cp -r good bad; sed -i '3s/score/sore/' bad/games.jsonl; mkdir empty target; ln -s target "
      "link");
  for (const std::string out : {"empty", "link", "new/deeper"})
    expect_refusal("merge bad --out " + out, {"line 3"});

  for (const std::string kill : {"truncate -s 700 games.jsonl; rm summary.json timing.json", ":"}) {
    shell("rm -rf out; cp -r good out; cd out; " + kill);
    ok("merge good --out out");
    expect_same_results("good", "out");
  }
  expect_refusal("merge good --out bad", {"holds other games"});
  ok("run wdiff1 random hard --games 4 --seed 2 --out other");
  expect_refusal("merge good --out other", {"not empty"});
}

TEST_F(StoredFolder, AnUpdateKilledAtAnyRenameLeavesTheNewBaselineWhole) {
  const std::string change = " --with hard=easy";
  shell("cp -r good new");
  ok("check new --update" + change);
  std::string renames;
  for (const std::string next : {"games.jsonl", "timing.json", "summary.json", "manifest.json"}) {
    shell("rm -rf torn; cp -r good torn; cp -r new torn/update.ready; cd torn; " + renames);
    ok("verify torn");
    ok("check torn --exact" + change);
    ok("run --resume torn");
    expect_same_results("new", "torn");
    EXPECT_FALSE(std::filesystem::exists(path("torn/update.ready")));
    renames += fmt::format("mv update.ready/{} .; ", next);
  }
}

TEST_F(StoredFolder, AReportNeverOutlivesItsGamesAndTheUsersFilesDo) {
  ok("run random alphabeta:depth=1..2 minimax:depth=2 a=hard b=hard bot:cmd=cat --games 20 "
     "--record moves --out full");
  ok("report full --accuracy 6");
  ok("check full --update");
  EXPECT_EQ(shell("ls full/report").out, "");
  rr("sprt wdiff3 random --elo1 200 --out test");
  ok("report test");
  write("test/report/paper.tex", "mine");
  ok("check test --update");
  EXPECT_EQ(shell("ls test/report").out, "paper.tex\n");
  ok("report good");
  ok("run --resume good");
  EXPECT_NE(read("good/report/index.html"), "");
  ok("run --resume good --games 6");
  EXPECT_FALSE(std::filesystem::exists(path("good/report")));
}

using ReleasedFormats = Program;

TEST_F(ReleasedFormats, AFinishedTestStaysFinished) {
  std::filesystem::copy(source_path("tests/data/format-1/drawish"), path("test"));
  EXPECT_EQ(rr("sprt --resume test --format json").json()["games"], 34);
  ok("verify test");
  EXPECT_GT(rr("sprt --config test/manifest.json --no-save --format json").json()["games"], 34);
}

TEST_F(ReleasedFormats, StillOpenWhole) {
  int opened = 0;
  for (const auto& folder :
       std::filesystem::directory_iterator(source_path("tests/data/format-1"))) {
    const std::string name = folder.path().filename();
    std::filesystem::copy(folder, path(name));
    ok("report " + name);
    if (name != "compare") {
      ok("verify " + name);
      ok("show " + name + " 1");
    }
    ++opened;
  }
  EXPECT_GE(opened, 9);
}

TEST_F(Program, VerifyMissesNoFieldOfANewSummary) {
  ok("run random hard --games 2 --out out");
  edit("out/summary.json", R"(,"unrated_rounds":0)", "");
  EXPECT_THAT(rr("verify out").out, HasSubstr("unrated_rounds is missing"));
}

}  // namespace
}  // namespace roundrobin
