#include <fmt/format.h>

#include "tests/support/program.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin {
namespace {

using SprtCommand = Program;

TEST_F(SprtCommand, ExitsByItsVerdict) {
  const JsonValue passed = ok("sprt wdiff3 wdiff1 --out out --format json").json();
  EXPECT_EQ(passed["verdict"], "H1");
  EXPECT_EQ(passed["games"], games("out").size());
  EXPECT_EQ(ok("verify out --format json").json()["finished"], true);
  EXPECT_EQ(ok("sprt --config out/manifest.json --no-save --format json").json(), passed);
  EXPECT_EQ(rr("sprt wdiff1 wdiff3 --no-save").exit, 1);
  EXPECT_EQ(rr("sprt wdiff3 wdiff1 --max-games 20 --no-save").exit, 3);
  ok("sprt wdiff1 minimax:depth=1 --non-regression --no-save");
  ok("sprt --game rummikub smart greedy --elo1 100 --no-save");
}

TEST_F(SprtCommand, GivesRepeatedGamesNoVerdict) {
  const Ran ran = rr("sprt wdiff3 wdiff1 --openings none --no-save");
  EXPECT_EQ(ran.exit, 3);
  EXPECT_THAT(ran.out, HasSubstr("only 2 distinct games"));
  EXPECT_THAT(ran.out, HasSubstr("0.0-100.0"));
}

TEST_F(SprtCommand, TakesAnOpponentsForfeitAsAnError) {
  EXPECT_EQ(shell("roundrobin_extended sprt random cheat --no-save").exit, 4);
  EXPECT_EQ(shell("roundrobin_extended sprt cheat random --no-save").exit, 1);
}

TEST_F(SprtCommand, IsACalculator) {
  EXPECT_NEAR(ok("sprt --counts 170,26,530,32,242 --elo0 -5 --elo1=5 --format json").json()["llr"],
              5.0590623123, 1e-6);
  EXPECT_EQ(rr("sprt --counts 30,10,80,5,0 --elo0=-20 --elo1 0 --model normalized").exit, 1);
  EXPECT_EQ(rr("sprt --counts 0,0,0,0,100").exit, 3);
  expect_refusal("sprt --counts 3,2,95,10,890 --elo0 200 --elo1 400 --model normalized",
                 {"normalized", "231"});
  expect_refusal("sprt --counts 1,2,3", {"five numbers"});
  expect_refusal("sprt --counts 1,2,3,4,-5", {"'-5'"});
  expect_refusal("sprt hard easy --elo0 10", {"not below"});
  expect_refusal("sprt hard", {"two players"});
  expect_refusal("sprt hard easy --games 4", {"--max-games"});
}

class CheckCommand : public Program {
 protected:
  void SetUp() override {
    ok("run random diff1 wdiff1 wdiff3 m=minimax:depth=2 --games 200 --out base");
  }
};

TEST_F(CheckCommand, CatchesAShallowerSearchAndBlamesOnlyIt) {
  const Ran ran = rr("check base --with wdiff3=wdiff3:depth=2 --format json --junit report.xml");
  EXPECT_EQ(ran.exit, 1);
  const JsonValue players = ran.json()["players"];
  for (const JsonValue& player : players)
    EXPECT_EQ(player["status"], player["name"] == "wdiff3" ? "weaker" : "identical");
  EXPECT_LT(players[3]["elo_change_high"], 0);
  EXPECT_THAT(read("report.xml"), HasSubstr(R"(tests="5" failures="1" errors="0")"));
  write("position", players[3]["first_position"]);
  EXPECT_EQ(ok("analyze wdiff3 --positions position").json()["move"], players[3]["move_before"]);
  EXPECT_EQ(ok("analyze wdiff3:depth=2 --positions position").json()["move"],
            players[3]["move_now"]);
}

TEST_F(CheckCommand, PassesAlphaBetaForMinimaxAsIdenticalAndCheaper) {
  const JsonValue player =
      ok("check base --with m=alphabeta:depth=2 --exact --format json").json()["players"][4];
  EXPECT_EQ(player["status"], "identical");
  EXPECT_LT(player["boards_a_move"], player["boards_a_move_before"]);
}

TEST_F(CheckCommand, DoesNotMistakeARivalsGainForALoss) {
  EXPECT_THAT(ok("check base --with diff1=wdiff3 --format markdown").out,
              HasSubstr("| wdiff1 | identical |"));
}

TEST_F(CheckCommand, HeavyNeverPassesASharedEvaluationThatIsBroken) {
  const std::string with = " --with wdiff1=wdiff1:eval=broken --with wdiff3=wdiff3:eval=broken";
  EXPECT_EQ(
      shell("roundrobin_extended check base --with m=minimax:depth=2,eval=broken" + with).exit, 1);
  ok("run wdiff1 wdiff3 --out alone");
  const Ran alone = shell("roundrobin_extended check alone" + with);
  EXPECT_EQ(alone.exit, 3);
  EXPECT_THAT(alone.out, HasSubstr("cannot be judged"));
}

TEST_F(CheckCommand, SaysWhatItCouldHaveMissedAndAcceptsAChange) {
  const std::string change = "check base --with wdiff1=wdiff1:ties=random";
  EXPECT_THAT(ok(change).out, HasSubstr("not shown weaker"));
  const double loss = ok(change + " --format json").json()["players"][2]["possible_loss"];
  ok(fmt::format("{} --max-loss {}", change, loss + 1));
  EXPECT_EQ(rr(fmt::format("{} --max-loss {}", change, loss - 1)).exit, 3);
  EXPECT_EQ(rr(change + " --exact").exit, 1);
  ok(change + " --update");
  ok(change + " --exact");
  ok("verify base");
}

TEST_F(CheckCommand, RefusesWhatIsNoBaseline) {
  expect_refusal("check base --with wdif3=hard", {"did you mean 'wdiff3'?"});
  expect_refusal("check base --with m=hard --with m=easy", {"twice"});
  expect_refusal("check base --junit nowhere/report.xml", {"nowhere/report.xml"});
  shell("sed -i '$d' base/games.jsonl");
  expect_refusal("check base", {"unfinished"});
  shell("sed -i 7d base/games.jsonl");
  expect_refusal("check base", {"damaged", "line 7"});
}

using Check = Program;

TEST_F(Check, WorksAtThreeSeatsAndWithNamesThatHoldOptions) {
  ok("run --game rummikub --rule seats=3 greedy random smart:budget=9 --games 90 --out base");
  const Ran ran = rr("check base --with smart:budget=9=greedy:finder=bfs,budget=1 --format json");
  EXPECT_EQ(ran.exit, 1);
  EXPECT_EQ(ran.json()["players"][2]["status"], "weaker");
}

TEST_F(Check, CountsNoRepeatedRound) {
  ok("run wdiff3 wdiff1 --openings none --games 200 --out base");
  EXPECT_EQ(rr("check base --with wdiff3=easy").exit, 3);
}

using RateCommand = Program;

TEST_F(RateCommand, MatchesOrdo) {
  std::map<std::string, std::string> tables;
  for (const Row& row : reference("crosstables")) {
    tables[row.at("table")] += fmt::format("{},{},{},{},{}\n", row.at("a"), row.at("b"),
                                           row.at("wins"), row.at("draws"), row.at("losses"));
  }
  std::map<std::string, JsonValue> rated;
  for (const auto& [name, rows] : tables) {
    write(name, "a,b,wins,draws,losses\n" + rows);
    const JsonValue summary = ok("rate --format json " + name).json();
    for (const JsonValue& player : summary["players"])
      rated[name + player["name"].get<std::string>()] = player;
  }
  for (const Row& row : reference("ratings")) {
    const JsonValue& player = rated.at(row.at("table") + row.at("player"));
    EXPECT_NEAR(player["elo"], std::stod(row.at("elo")), 0.01);
    EXPECT_NEAR((player["elo_high"].get<double>() - player["elo"].get<double>()) /
                    std::stod(row.at("half_width")),
                1, 0.15);
  }
  EXPECT_EQ(rated["allwins4P01"]["elo_bound"], "lower");
  EXPECT_EQ(rated["split4P03"]["elo_bound"], "upper");
  EXPECT_THAT(ok("rate cycle5").out,
              HasSubstr("cycle, which ratings cannot show: P01 beats P02 beats P03"));
  EXPECT_EQ(ok("rate full4 --anchor P02 --format json").json()["players"][1]["elo"], 0);
}

TEST_F(RateCommand, ReadsTablesAsSpreadsheetsSaveThem) {
  write("clean", "a,b,wins,draws,losses\nZoë,bob,6,1,3\ncy,di,1,0,1\n");
  const Ran clean = ok("rate clean");
  EXPECT_THAT(clean.out, HasSubstr("cannot be compared"));
  write("messy",
        "League\r\n\r\nLosses; A ;B;Wins;Draws;Note\r\n3;\"Zo\xeb\";bob;6,0;1;\r\n;;;;;\r\n# "
        "late\r\n1;cy;di;1;0;x\r\n");
  EXPECT_EQ(ok("rate messy").out, clean.out);
  shell("tr , '\\t' <clean | iconv -f UTF-8 -t UTF-16 >wide");
  EXPECT_EQ(ok("rate wide").out, clean.out);
}

TEST_F(RateCommand, KeepsOurOwnNamesAndWarnsOfOurOwnRepeats) {
  write("pairs.csv", ok("run '#1=wdiff1' hard --openings none --no-save --pairs --format csv").out);
  const Ran ran = ok("rate pairs.csv --format json");
  EXPECT_EQ(ran.json()["games"], 100);
  EXPECT_THAT(ran.err, HasSubstr("repeated games"));
}

TEST_F(RateCommand, NamesTheLineOfABadTable) {
  const std::string header = "a,b,wins,draws,losses\nx,y,1,1,1\n";
  for (const auto& [table, words] :
       {std::pair(std::string("title\na,b,wins,losses\nx,y,1,1\n"),
                  "line 2: the header has no column 'draws'"),
        std::pair(header + "x,z,-1,0,0\n", "line 3: wins cannot be '-1'"),
        std::pair(header + "x,x,1,0,0\n", "line 3: 'x' meets itself"),
        std::pair(header + "#1,z,1,0,0\n", "line 3: this could be a comment or a row"),
        std::pair(header + "x,z,1,0\n", "line 3: the column 'losses' is empty"),
        std::pair(header + "x,z,1,000,0,0\n", "line 3: there are more cells")}) {
    write("table", table);
    expect_refusal("rate table", {words});
  }
}

TEST_F(SprtCommand, NoCommandCountsGamesAfterTheEndOfATest) {
  ok("sprt wdiff1 random --out test");
  edit("test/manifest.json", R"("elo1":10.0)", R"("elo1":100.0)");
  for (const std::string command : {"report", "rate", "sprt --resume"})
    expect_refusal(command + " test", {"line", "the test had already ended"});
  EXPECT_THAT(rr("verify test").out, HasSubstr("Failed: test/games.jsonl"));
}

}  // namespace
}  // namespace roundrobin
