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

using ReleasedFormats = Program;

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
  EXPECT_GE(opened, 6);
}

}  // namespace
}  // namespace roundrobin
