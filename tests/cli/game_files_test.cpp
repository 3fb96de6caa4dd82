#include <fmt/format.h>

#include "tests/support/program.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin {
namespace {

/// The shortest game there is: Black wins 13 to 0.
constexpr std::string_view kWipeout = "e6f4e3f6g5d6e7f5c5";

class GameFiles : public Program {
 protected:
  std::vector<JsonValue> imported(const std::string& file) {
    shell("rm -rf imported");
    ok("import " + file + " --out imported");
    return games("imported");
  }

  JsonValue openings_in(const std::string& contents, const std::string& flags = "") {
    write("openings", contents);
    shell("rm -rf out");
    ok("run random hard --games 2 --openings openings --out out " + flags);
    return JsonValue::parse(read("out/manifest.json"))["openings"];
  }
};

TEST_F(GameFiles, ExportsImportBackToTheSameGames) {
  write("openings", "f5d6\n-------------------OX------OX------XO-----X--------------------- O\n");
  shell(
      R"(roundrobin_extended run 'Zoë "李" \];)=random' '=1+1,x=hard' cheat --games 20 --openings openings --out out)");
  const std::vector<JsonValue> played = games("out");
  ASSERT_EQ(played.size(), 60);
  for (const std::string format : {"pgn", "ggf", "csv", "transcript"}) {
    SCOPED_TRACE(format);
    shell("rm -f exported; roundrobin_extended export out --to " + format + " --out exported");
    std::vector<JsonValue> expected = played;
    if (format == "transcript")
      std::erase_if(expected, [](const JsonValue& game) { return game["end"] != "normal"; });
    const std::vector<JsonValue> back = imported("exported");
    ASSERT_EQ(back.size(), expected.size());
    for (std::size_t i = 0; i < back.size(); ++i) {
      for (const char* field : {"start", "moves", "final", "score", "points", "end"})
        EXPECT_EQ(back[i].value(field, JsonValue()), expected[i].value(field, JsonValue()))
            << field;
      EXPECT_TRUE(format == "transcript" || back[i]["players"] == expected[i]["players"])
          << back[i];
    }
    ok("verify imported");
  }
}

TEST_F(GameFiles, ImportCountsAndExplainsWhatItSkips) {
  write("club.pgn",
        fmt::format(
            "[Black \"a\"]\n[Result \"64-0\"]\n{0}\n\n[Black \"b\"]\n1. f5 f5\n\n[Black \"c\"]\n1. "
            "f5 d6 *\n\n"
            "[Result \"30-34\"]\n{0}\n\n[Event \"x\"]\n1. f5 {{ oops\n[Event \"y\"]\n{0} 13-0\n",
            kWipeout));
  const Ran ran = ok("import club.pgn --out out");
  EXPECT_THAT(ran.err, HasSubstr("Imported 2 games and skipped 4"));
  EXPECT_THAT(lines_of(read("out/skipped.txt")),
              testing::ElementsAre(HasSubstr("line 5: f5 is illegal"),
                                   HasSubstr("line 8: it is unfinished"),
                                   HasSubstr("line 11: the result is given as 30-34"),
                                   HasSubstr("line 14: a comment")));
  const JsonValue summary = JsonValue::parse(read("out/summary.json"));
  EXPECT_EQ(summary["pairs"][0]["pentanomial"], nullptr);
  EXPECT_EQ(summary["players"][0]["boards"], nullptr);
  EXPECT_EQ(games("out")[0]["opening"], nullptr);
  ok("show out 1");
  EXPECT_EQ(ok("rate out --anchor white --format json").json()["players"][1]["elo"], 0);
  ok("report out");
  expect_refusal("run --resume out", {"imported"});
  expect_refusal("check out", {"imported"});
  write("none.txt", "f5d6\n");
  expect_refusal("import none.txt", {"no game can be used", "line 1"});
  expect_refusal("export out --to png", {"did you mean 'pgn'"});
}

TEST_F(GameFiles, NoGameIsSwallowedOrGivenAnotherResultSilently) {
  write("open.pgn", fmt::format("[Black \"A\"]\n{{open {0}\n\n[Black \"C\"]\n[Result "
                                "\"1/2-1/2\"]\n{0}\n\n[Black \"E\"]\n{{x}} {0} 13 - 0\n",
                                kWipeout));
  ASSERT_EQ(imported("open.pgn").size(), 1);
  EXPECT_EQ(games("imported")[0]["players"][0], "E");
  EXPECT_EQ(lines_of(read("imported/skipped.txt")).size(), 2);
  write("scores.csv",
        fmt::format("who,black_score,white_score,moves\n\"two\nlines\",64,0,{0}\nx,10,54,{0}\n",
                    kWipeout));
  EXPECT_THAT(
      ok("import scores.csv").err,
      testing::AllOf(HasSubstr("line 4: the result is given as 10-54"), HasSubstr("no names")));
  expect_refusal("export imported --to csv --out imported/games.jsonl", {"exists"});
}

TEST_F(GameFiles, WthorTakesNamesFromTheFileBesideIt) {
  std::string base = std::string("\x14\x19\x01\x01\x01\0\0\0\0\0\xe9\x07\x08\0\x16\0", 16) +
                     std::string("\0\0\x01\0\x02\0\x40\x40", 8);
  for (std::size_t i = 0; i < kWipeout.size(); i += 2)
    base += static_cast<char>((10 * (kWipeout[i + 1] - '0')) + kWipeout[i] - 'a' + 1);
  base.resize(16 + 68);
  write("base.wtb", base);
  write("WTHOR.JOU", std::string(36, '\0') + "Andr\xe9" + std::string(15, '\0'));
  EXPECT_EQ(imported("base.wtb")[0]["players"], JsonValue::array({"André", "player 2"}));
  write("short.wtb", base.substr(0, 60));
  expect_refusal("import short.wtb", {"short.wtb", "promises 1 games"});
}

TEST_F(GameFiles, OpeningsAreTheSameHoweverTheyAreSaved) {
  const std::string ggf =
      "(;GM[Othello]B[f5//1]W[d6]B[C3];)\n(;GM[Othello]BO[4 ---- -O*- -*O- ---- *];)\n2 "
      "(;gm[othello]b[f5]w[f6];)";
  const std::string pgn =
      "Title\n[Event \"a\"]\n1.F5 {best} D6 (1... f4) 2.C3! $1 *\n[Event \"b\"]\n1. f5 ; or "
      "c4\n1... f6";
  const JsonValue clean = JsonValue::array({"f5d6c3", "f5f6"});
  for (const std::string& contents : std::vector<std::string>{
           "\xef\xbb\xbf# mine\r\n\r\n F5 D6 C3 \r\nf5,f6;\r\n",
           "Our openings, spring\nopening\n\"f5d6c3\"\nf5\tf6", "56 64 33\rf5f6 // parallel\r",
           std::string("\xff\xfe"
                       "f\0005\0d\0006\0c\0003\0\n\0f\0005\0f\0006\0",
                       24),
           "Club list\nname;Moves\ntiger;f5d6c3\nparallel;F5F6\n", "1. f5 d6 2. c3\n1. f5 f6\n",
           "2026 openings\n-----\nf5d6c3\tTiger\nf5f6; \"Parallel\"", pgn, ggf})
    EXPECT_EQ(openings_in(contents), clean) << contents;
  write("named.txt", "Tiger f5d6c3\nf5f6\n");
  expect_refusal("run random hard --openings named.txt", {"line 1"});
  write("bad.pgn", "[Event \"a\"]\n1. f5\n\n[Event \"b\"]\n1. f5 a1\n");
  expect_refusal("run random hard --openings bad.pgn", {"bad.pgn", "line 4", "a1 is illegal"});
}

TEST_F(GameFiles, WholeGamesAreCutToOpeningsAndPositions) {
  const std::string twice = fmt::format("[Event \"a\"]\n{0}\n[Event \"b\"]\n{0}\n", kWipeout);
  EXPECT_EQ(openings_in(twice), JsonValue::array({kWipeout.substr(0, 16)}));
  EXPECT_EQ(openings_in(twice, "--plies 2"), JsonValue::array({"e6f4"}));
  EXPECT_EQ(ok("analyze hard --positions openings").json_lines()[1]["move"], nullptr);
  EXPECT_EQ(ok("analyze minimax:depth=1 --positions openings --plies 8").json_lines()[1]["move"],
            "c5");
}

TEST_F(GameFiles, HeavyEveryPublicFileIsRead) {
  if (!has_public_files()) GTEST_SKIP() << kNoPublicFiles;
  const std::vector<JsonValue> base = imported(public_file("WTH_2025.wtb"));
  const std::string bytes = read(public_file("WTH_2025.wtb"));
  ASSERT_EQ(base.size(), 2010);
  for (std::size_t i = 0; i < base.size(); ++i) {
    const int black = base[i]["score"][0];
    const int white = base[i]["score"][1];
    const int empties_won = (64 - black - white) * (int{black > white} + int{black >= white}) / 2;
    EXPECT_EQ(black + empties_won, bytes[16 + (68 * i) + 6]) << i;
  }
  EXPECT_EQ(imported(public_file("wthor-1977.pgn")).size(), 12);
  EXPECT_EQ(imported(public_file("playok.pgn"))[0]["score"], JsonValue::array({47, 17}));
  EXPECT_EQ(imported(public_file("ggs-games.ggf")).size(), 12);
  EXPECT_TRUE(imported(public_file("ggs-variants.ggf"))[0].contains("start"));
  EXPECT_THAT(lines_of(read("imported/skipped.txt")),
              testing::ElementsAre(HasSubstr("line 1: the board is not 8 by 8")));
  EXPECT_EQ(openings_in(read(public_file("xot-large.txt"))).size(), 10'784);
  EXPECT_EQ(openings_in(read(public_file("fforum-40-59.obf"))).size(), 20);
}

}  // namespace
}  // namespace roundrobin
