// Files as other programs and people write them.

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin {
namespace {

class ForeignFiles : public Program {
 protected:
  void SetUp() override { std::filesystem::copy(source_path("tests/data/files"), path("")); }

  std::vector<JsonValue> imported(const std::string& file) {
    shell("rm -rf out");
    warnings_ = ok("import --out out " + file).err;
    return games("out");
  }

  /// For each game, its points, how it ended and its number of moves.
  std::vector<std::string> outcomes(const std::string& file) {
    std::vector<std::string> all;
    for (const JsonValue& game : imported(file))
      all.push_back(fmt::format("{} {} {}", game["points"].dump(), game["end"].get<std::string>(),
                                game["moves"].get<std::string>().size() / 2));
    ok("verify out");
    return all;
  }

  JsonValue openings(const std::string& file, const std::string& flags = "") {
    shell("rm -rf out");
    warnings_ =
        ok(fmt::format("run random hard --games 2 --quiet --out out --openings {} {}", file, flags))
            .err;
    return JsonValue::parse(read("out/manifest.json"))["openings"];
  }

  std::string file_of(const std::string& contents) {
    write("file", contents);
    return "file";
  }

  /// Each player's points, in the order in which they are named.
  std::string points(const std::string& arguments) {
    const Ran ran = ok("rate --format json " + arguments);
    warnings_ = ran.err;
    const JsonValue summary = ran.json();
    std::vector<std::string> all;
    for (const JsonValue& player : summary["players"])
      all.push_back(
          fmt::format("{} {}", player["name"].get<std::string>(),
                      player["wins"].get<double>() + (player["draws"].get<double>() / 2)));
    return join(all, ", ");
  }

  const std::string wipeout_ = "e6f4e3f6g5d6e7f5c5";
  const std::string set_up_ = "-----------O-------O-------OOO-----OO------OXX----O-X-X--O------ X";
  std::string warnings_;
};

using testing::ElementsAre;

TEST_F(ForeignFiles, ARepeatedTagBeginsAGameOnlyIfItIsAMainOne) {
  EXPECT_THAT(outcomes("two-dates.pgn"), ElementsAre("[0,1] normal 60"));
  EXPECT_THAT(warnings_, HasSubstr("skipped 0"));
  EXPECT_EQ(openings("two-dates.pgn").size(), 1);
  EXPECT_EQ(ok("analyze hard --positions two-dates.pgn").json_lines().size(), 1);
  EXPECT_EQ(points(file_of("[White \"a\"]\n[Black \"b\"]\n[Result \"1-0\"]\n"
                           "[White \"a\"]\n[Black \"b\"]\n[Result \"1-0\"]\n")),
            "b 0, a 2");
  expect_refusal("import " + file_of("[Black \"a\"]\n[Black \"b\"]\n" + wipeout_), {"given twice"});
  openings(file_of("[Event \"a\"]\n*\n[Event \"b\"]\n1. f5 *\n"));
  EXPECT_THAT(warnings_, HasSubstr("line 1: the game has no moves"));
}

TEST_F(ForeignFiles, ANumberBesideABoardOrLettersIsNoMove) {
  for (const std::string file : {"scored-endgame.txt", "scored-endgame-silent.txt"}) {
    const Ran ran = ok("solve " + file);
    EXPECT_EQ(std::pair(ran.json()["score"], ran.json()["empties"]),
              std::pair(JsonValue(42), JsonValue(8)));
    EXPECT_THAT(ran.err, HasSubstr("line 1: a number after a position is taken for its score"));
  }
  EXPECT_EQ(openings("counted-openings.txt"), JsonValue::array({"e6f6d3d6", "d3c3b3c5e6"}));
  EXPECT_THAT(warnings_, HasSubstr("line 1: '34' is taken for a count"));
  for (const std::string line : {"f5d6 33", "f5d6 -33", "f5d6,+0.25,12", "f5 d6 33 Tiger",
                                 "34 f5d6", "1;f5d6", "f5d6 33 52%", "2) f5 d6"}) {
    EXPECT_EQ(openings(file_of(line)), JsonValue::array({"f5d6"})) << line;
    EXPECT_THAT(warnings_, HasSubstr("line 1: a number")) << line;
  }
  EXPECT_EQ(openings(file_of("1. f5d6c3\n2. f5f6\n")), JsonValue::array({"f5d6c3", "f5f6"}));
  EXPECT_EQ(openings(file_of(set_up_ + " e3 +4")), JsonValue::array({set_up_}));
  EXPECT_THAT(warnings_, HasSubstr("'e3 +4' is left out"));
  EXPECT_EQ(openings(file_of("5664\nd3 Tiger\n")), JsonValue::array({"f5d6", "d3"}));
  EXPECT_EQ(openings(file_of("34\n56 64\n")), JsonValue::array({"d3", "f5d6"}));
  EXPECT_EQ(openings(file_of(set_up_ + " 35 36 63")), JsonValue::array({set_up_ + " e3f3c6"}));
  EXPECT_EQ(openings(file_of("2\nb3 42\nc2"), "--rule size=6"), JsonValue::array({"b3", "c2"}));
  EXPECT_THAT(ok("analyze random --game connect4 --positions " + file_of("2\n44\n45\n")).err,
              HasSubstr("'2' is read as moves"));
}

TEST_F(ForeignFiles, NamesAndOtherProgramsBoardsAreRead) {
  EXPECT_EQ(openings("named-openings.txt"), JsonValue::array({"e6f6d3d6", "d3c3b3c5e6"}));
  EXPECT_EQ(warnings_, "");
  for (const std::string line :
       {"f5d6 X-square Opening", "f5 d6 | Bat (Piau Continuation 2)", "f5d6 虎", "f5d6 No Cat",
        "f5d6;Rose-b2", R"("f5d6","c3")", "f5d6 Parallel % x", R"("f5","d6")"})
    EXPECT_EQ(openings(file_of(line)), JsonValue::array({"f5d6"})) << line;
  for (const std::string typo : {"f5 d6 cc", "f5 oops d6", "56 oops 64"})
    expect_refusal("run random hard --openings " + file_of(typo), {"cannot read a move"});

  EXPECT_EQ(openings("named-boards.txt"), JsonValue::array({set_up_}));
  const std::string board = set_up_.substr(0, 64);
  const std::string ntest = replaced(replaced(replaced(board, "X", "b"), "O", "w"), "-", ".");
  EXPECT_EQ(openings(file_of(fmt::format("{0} -6\n{0} b\n{1} Heron", ntest, set_up_))),
            JsonValue::array({board + " O", set_up_, set_up_}));
  EXPECT_EQ(
      openings(file_of(fmt::format("position,side\n{},black\n{},O\n{},X", ntest, board, set_up_))),
      JsonValue::array({set_up_, board + " O", set_up_}));
}

TEST_F(ForeignFiles, EdaxsSavesAndTheKaggleSetAreImported) {
  const std::string final_board = imported("two-dates.pgn")[0]["final"];
  for (const std::string file : {"chess-fen.pgn", "setup-line.txt", "game.sgf", "game-moves.csv"}) {
    const std::vector<JsonValue> all = imported(file);
    EXPECT_EQ(all.size(), file == "game-moves.csv" ? 2 : 1) << file;
    EXPECT_EQ(all[0]["final"], final_board) << file;
    EXPECT_EQ(all[0]["score"], JsonValue::array({23, 41})) << file;
  }
  EXPECT_EQ(ok("analyze hard --positions setup-line.txt").json()["move"], nullptr);
  EXPECT_EQ(
      openings(file_of(fmt::format("{0}; E3:+2; F3:-1;\n{0};E3 +2\n{0}\te3f3\n{0};E3F3", set_up_))),
      JsonValue::array({set_up_, set_up_, set_up_, set_up_ + " e3f3"}));
}

TEST_F(ForeignFiles, SgfIsReadAlongItsMainLine) {
  EXPECT_EQ(
      openings(file_of("(;GM[2]FF[4]\nC[a (note\\] ;B[aa\\]]\n;B[fe]BL[2](;W[df];B[cc])(;W[ff]))\n"
                       "( ;GM[1]SZ[19];B[pd])\n"
                       "(;GM[2]AB[d5:e5][e4]AW[d4]PL[W];W[d6];B[PA])")),
      JsonValue::array(
          {"f5d6c3", "---------------------------OX------XX--------------------------- O d6"}));
  EXPECT_THAT(warnings_, HasSubstr("line 4: left out, as the game is number '1'"));
  EXPECT_THAT(outcomes(file_of("(;GM[2]RE[B+R];B[f5];W[d6])(;GM[2]RE[W+T];B[f5];W[d6])")),
              ElementsAre("[1,0] resign 2", "[0,1] timeout 2"));
  expect_refusal("import " + file_of("(;GM[2];B[f5]"), {"line 1", "never closed"});
}

TEST_F(ForeignFiles, AGameThatStopsEarlyHasTheResultThatItsFileGives) {
  EXPECT_THAT(outcomes("resigned.ggf"),
              ElementsAre("[1,0] normal 60", "[0,1] resign 40", "[0,1] resign 44"));
  EXPECT_THAT(outcomes("resigned.pgn"), ElementsAre("[0,1] resign 50"));
  EXPECT_THAT(warnings_, HasSubstr("1 game stopped early with a result"));
  EXPECT_THAT(outcomes(file_of("Game Id,Winner,Game Moves\n1,1,f5d6\n2,-1,f5d6\n")),
              ElementsAre("[1,0] resign 2", "[0,1] resign 2"));
  std::string wthor = std::string("\x14\x19\x01\x01\x01\0\0\0\0\0\xe9\x07\x08\0\x16\0", 16) +
                      std::string("\0\0\x01\0\x02\0\x30\x30\x38\x40", 10);
  wthor.resize(16 + 68);
  EXPECT_THAT(outcomes(file_of(wthor)), ElementsAre("[1,0] resign 2"));

  // The side that is waiting may resign, and a server plays on after a flag has fallen.
  const std::string ggf =
      "(;GM[Othello]RE[+64:r]B[f5]W[d6];)(;GM[Othello]RE[+64:t]B[f5]W[d6];)"
      "(;GM[Othello]RE[-2:t]B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5];)";
  const auto expected = ElementsAre("[1,0] resign 2", "[1,0] timeout 1", "[0,1] timeout 8");
  EXPECT_THAT(outcomes(file_of(ggf)), expected);
  for (const std::string format : {"ggf", "pgn", "csv"})
    EXPECT_THAT(outcomes(file_of(ok("export out --to " + format).out)), expected) << format;
}

TEST_F(ForeignFiles, OneNilMeansWhatTheFilesFinishedGamesShow) {
  const std::string left = "[Black \"a\"]\n[White \"b\"]\n1. f5 d6 2. c3 d3 3. c4 1-0\n";
  for (const auto& [result, outcome] :
       {std::pair("1-0", "[1,0] resign 5"), std::pair("0-1", "[0,1] resign 5")})
    EXPECT_EQ(outcomes(file_of(fmt::format("{}[Event \"x\"]\n{} {}\n", left, wipeout_, result)))[0],
              outcome);
  for (const std::string command : {"import ", "rate "})
    expect_refusal(command + file_of(left), {"programs disagree on who wins by 1-0"});
}

TEST_F(ForeignFiles, NoWinnerIsMadeUp) {
  const std::string names = "[Black \"a\"]\n[White \"b\"]\n";
  for (const std::string& contents :
       {std::string("(;GM[othello]PB[a]PW[b]RE[-127.000]B[F5]W[D6];)"),
        names + "[Termination \"resign\"]\n1. f5 d6 2. c3 d3 3. c4 0-1",
        "black,white,winner,moves\na,b,white," + wipeout_,
        "black,white,result,moves\na,b,20-44," + wipeout_,
        std::string("black,white,winner,moves\na,b,1,f5d6")}) {
    expect_refusal("import " + file_of(contents), {"no game can be used"});
    expect_refusal("rate file", {"no game that can be rated"});
  }
  expect_refusal("rate " + file_of(names + "[Termination \"time forfeit\"]\n*"),
                 {"it has no result"});
  // Black has more discs, but its flag fell. That shows nothing about 1-0.
  const std::string late =
      fmt::format("{0}[Termination \"time forfeit\"]\n{1} 0-1\n{0}{1} 1-0", names, wipeout_);
  EXPECT_THAT(outcomes(file_of(late)), ElementsAre("[0,1] timeout 8", "[1,0] normal 9"));
  EXPECT_EQ(points(file_of("[White \"a\"]\n[Black \"b\"]\n2-0")), "b 0, a 1");
  points("resigned.pgn");
  EXPECT_THAT(warnings_, HasSubstr("1 game stopped early"));
}

TEST_F(ForeignFiles, ExportedGgfHasOnlyWhatOtherProgramsRead) {
  shell("roundrobin_extended run 'a]%5D=cheat' random --games 2 --out played");
  const std::string ggf = ok("export played --to ggf").out;
  EXPECT_THAT(lines_of(ggf)[0],
              testing::MatchesRegex(R"(\(;((GM|PC|PB|PW|RE|CO|TI|TY|BO|B|W)\[[^]]*\])*;\))"));
  const JsonValue game = imported(file_of(ggf))[0];
  EXPECT_EQ(std::pair(game["players"][0], game["end"]),
            std::pair(JsonValue("a]%5D"), JsonValue("illegal")));
  EXPECT_THAT(outcomes(file_of("(;GM[Othello]RE[-64.000:r]FF[crash]B[f5]W[d6];)")),
              ElementsAre("[0,1] crash 2"));
}

TEST_F(ForeignFiles, RateTakesResultsAloneAndAnAnchorsRating) {
  EXPECT_EQ(points("results-only.pgn"), "Bob 1.5, Ann 2.5");
  EXPECT_EQ(warnings_, "");
  expect_refusal("import results-only.pgn", {"`rate` takes such a file"});
  EXPECT_EQ(points("resigned.ggf"), "Ann 1, Bob 2");
  EXPECT_EQ(points(file_of("[Black \"a\"]\n[White \"b\"]\n1. c4 c5 2. Nf3 O-O 1-0\n[Black "
                           "\"a\"]\n[White \"b\"]\n*")),
            "a 0, b 1");
  EXPECT_THAT(warnings_, testing::AllOf(HasSubstr("White's win"), HasSubstr("left out 1 game")));

  const JsonValue rated = ok("rate results-only.pgn --anchor Bob=2150 --format json").json();
  EXPECT_EQ(rated["players"][0]["elo"], 2150);
  EXPECT_NEAR(rated["players"][1]["elo"], 2150 + (400 * std::log10(2.5 / 1.5)), 1e-3);
  expect_refusal("rate results-only.pgn --anchor Bob=high", {"the rating of --anchor"});
  const JsonValue run =
      ok("run minimax:depth=1 hard --games 4 --anchor minimax:depth=1=-7.5 --out a --format json")
          .json();
  EXPECT_EQ(run["players"][0]["elo"], -7.5);
  ok("verify a");
  imported("resigned.ggf --anchor ann=1500");
  EXPECT_EQ(ok("rate out --format json").json()["players"][0]["elo"], 1500);
  EXPECT_EQ(ok("rate a --anchor minimax:depth=1 --format json").json()["players"][0]["elo"], 0);
}

TEST_F(ForeignFiles, RateTakesASheetWithARowForEachGame) {
  for (const std::string sheet :
       {"Black,White,Result\na,b,33-31\nb,a,20:44\na,b,1/2-1/2",
        "White,Black,Result\nb,a,0-1\na,b,1-0\nb,a,draw",
        "black,white,winner\na,b,A\nb,a,white\na,b,Draw",
        "Black Player,White Player,Black Score,White Score\na,b,33,31\nb,a,0,64\na,b,32,32",
        "black,white,black_points,white_points\na,b,44,20\nb,a,20,44\na,b,0.5,0.5"})
    EXPECT_EQ(points(file_of(sheet)), "a 2.5, b 0.5") << sheet;
  expect_refusal("import file", {"`rate` takes such a file"});
}

TEST_F(ForeignFiles, CountsMayBeInThousandsAndHaveATotal) {
  for (const std::string rows :
       {"x;y;1,200;0;1,000", "x;y;1.200;0;1.000,00", "x;y;1 200;0;1'000",
        "x;y;1200.000;0.000;1000.000", "x;y;1200;0;1000\nTotal;;1200;0;1000",
        "x;y;1200;0;1000\nSumme;;1200;0;1000", "x;y;1200;0;1000\nTotal;all;1200;0;1000",
        "x;y;1200;0;1000\nx;Total;1200;0;1000", "x;y;1200;0;1000\nx Total;;1;2;3",
        "x;y;1200;0;1000\nTotal:;;2200;;"})
    EXPECT_EQ(points(file_of("a;b;wins;draws;losses\n" + rows)), "x 1200, y 1000") << rows;
  EXPECT_EQ(points(file_of("a,b,wins,draws,losses\nx,y,1,0,0\nSum,y,1,0,0")), "x 1, y 0, Sum 1");
  points(file_of("a,b,wins,draws,losses\nx,y,1,0,0\nz,,1,0,0"));
  EXPECT_THAT(warnings_, HasSubstr("'z' has no opponent"));
  EXPECT_EQ(points(file_of("a;b;wins;draws;losses\nx;y;12.000;0.000;3.000")), "x 12, y 3");
  for (const auto& [rows, cause] : {std::pair("x;y;1.000;2.000;3.000", "could be in thousands"),
                                    std::pair("x;y;1.500;0.000;3.000", "wins cannot be '1.500'"),
                                    std::pair("x;y;1;0;3\nz;;1;1;1", "the column 'b' is empty")})
    expect_refusal("rate " + file_of(fmt::format("a;b;wins;draws;losses\n{}", rows)), {cause});
}

TEST_F(ForeignFiles, ARubricMayHaveATotalButNoPointsThatCouldBeInThousands) {
  write("class.csv", "name,command\nAnn,roundrobin serve wdiff1\n");
  const std::string grade = "grade --roster class.csv --out marks --rubric ";
  for (const std::string points : {"1.200", "1,200"})
    expect_refusal(grade + file_of(fmt::format("opponent;score;points\n;doctor;{}", points)),
                   {"line 2", "in thousands"});
  ok(grade + file_of("opponent,score,points\n,doctor,3.333\nTotal,0,3.333"));
  EXPECT_THAT(read("marks/gradebook.csv"), HasSubstr(",3.333,"));
}

TEST_F(ForeignFiles, AStrayQuoteTakesInNoRow) {
  for (const std::string rows :
       {"\"Ann,a.py\nBob,b.py\n\"Cy\",c.py", "Ann,\"a.py\nBob,b.py\nCy,c.py\"",
        "Ann,\"a.py\nBob,\"b.py --x\"", "\"Ann,a.py\nBob\",b.py"})
    expect_refusal("run random --roster " + file_of("name,command\n" + rows),
                   {"the quote on line 2"});
  EXPECT_EQ(
      points(file_of(
          "note,a,b,wins,draws,losses,more\n\"two\nlines, or so\",x,y,1,0,2,\"and\nso, on\"")),
      "x 1, y 2");
}

TEST_F(ForeignFiles, WhatIsPastALimitIsRefused) {
  expect_refusal("rate " + file_of(std::string(std::size_t{2} << 20, ',')),
                 {"line 1", "longer than 1 MB"});
  expect_refusal("rate " + file_of(std::string(30'000, ',')), {"line 1", "cells"});
  std::string table = "a,b,wins,draws,losses\n";
  for (int pair = 0; pair <= 10'000; ++pair) table += fmt::format("a{0},b{0},1,0,1\n", pair);
  expect_refusal("rate " + file_of(table), {"line 10002", "more than 20000 players"});
}

TEST_F(ForeignFiles, HeavyThousandsOfPlayersAreImportedVerifiedAndReported) {
  constexpr int kPlayers = 2100;
  std::string table = "black,white,moves\n";
  for (int black = 0; black < kPlayers; ++black) {
    for (const int step : {1, 97})
      table += fmt::format("p{},p{},{}\n", black, (black + step) % kPlayers, wipeout_);
  }
  EXPECT_EQ(imported(file_of(table)).size(), 2 * kPlayers);
  ok("verify out");
  ok("report out");
  const std::vector<std::string> standings = lines_of(read("out/report/standings.csv"));
  EXPECT_EQ(standings.size(), kPlayers + 1);
  EXPECT_THAT(standings[0], Not(HasSubstr("vs p")));
  EXPECT_EQ(lines_of(read("out/report/pairs.csv")).size(), (2 * kPlayers) + 1);
}

}  // namespace
}  // namespace roundrobin
