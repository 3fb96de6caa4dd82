#include "engine/core/text.hpp"
#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

using SearchLab = WithPrograms;

constexpr std::array kLabGames = {"--game connect4 --rule columns=5,rows=4",
                                  "--game kalah --rule pits=4,seeds=2",
                                  "--rule size=6,goal=fewest"};

TEST_F(SearchLab, ANewGameGoesThroughEveryCommand) {
  for (const std::string game : kLabGames) {
    SCOPED_TRACE(game);
    shell("rm -rf out again");
    ok("run random deep=negascout:table=1,order=static --games 12 --out out " + game);
    EXPECT_GT(games("out")[0]["opening_plies"], 0);
    ok("verify out");
    ok("check out --exact");
    EXPECT_THAT(ok("show out 0").out, HasSubstr("to move"));
    EXPECT_THAT(ok("report out --accuracy 6").out,
                HasSubstr("Against perfect play, with at most 6"));
    write("games.csv", ok("export out --to csv").out);
    ok("import games.csv --out again " + game);
    EXPECT_EQ(games("again").back()["final"], games("out").back()["final"]);
    EXPECT_THAT(
        shell("printf 'hint\\nresign\\n' | roundrobin play human random --no-save " + game).out,
        HasSubstr("resigns"));
  }
}

TEST_F(SearchLab, TheFewerDiscsWinWhereThatIsTheGoal) {
  ok("run random alphabeta:depth=2 mcts:playouts=50 --rule size=4,goal=fewest --games 20 --out "
     "out");
  std::array<double, 2> points_of_random{};
  for (const JsonValue& game : games("out")) {
    EXPECT_EQ(game["score"][0] < game["score"][1], game["points"][0] == 1);
    for (const std::size_t seat : {0U, 1U}) {
      if (game["players"][seat] == "random")
        points_of_random[game["players"][1 - seat] == "mcts:playouts=50" ? 1 : 0] +=
            game["points"][seat].get<double>();
    }
  }
  EXPECT_THAT(points_of_random, testing::Each(testing::Lt(10)));
  EXPECT_LT(summary("out")["players"][0]["margin"], 0);
  ok("report out");
  EXPECT_THAT(read("out/report/index.html"), HasSubstr("othello (size=4, goal=fewest)"));
}

TEST_F(SearchLab, ImportDoesNotReverseTheWinnersOfAVariant) {
  ok("run random alphabeta:depth=2 --rule goal=fewest --games 2 --out out");
  ok("export out --to csv --out games.csv");
  const Ran ran = rr("import games.csv --out again");
  EXPECT_EQ(ran.exit, 2);
  EXPECT_THAT(ran.err, HasSubstr("add the --rule"));
}

TEST_F(SearchLab, MoveQualityIsThatOfTheSolver) {
  ok("run a=random b=random --game kalah --rule pits=4,seeds=2 --games 8 --out out");
  const JsonValue blunders = ok("report out --accuracy 16 --format json").json()["blunders"];
  ASSERT_FALSE(blunders.empty());
  const auto solved = [&](const std::string& moves) {
    return shell("echo " + moves + " | roundrobin solve - --game kalah --rule pits=4,seeds=2")
        .json();
  };
  for (const JsonValue& blunder : blunders) {
    const std::string position = blunder["position"];
    EXPECT_EQ(solved(position)["score"], blunder["best_score"]);
    EXPECT_EQ(std::abs(solved(position + blunder["move"].get<std::string>())["score"].get<int>()),
              std::abs(blunder["score"].get<int>()));
  }
}

TEST_F(SearchLab, TheKitsKnowTheRulesAndABuiltInPlayerCanBeServed) {
  // Its value counts the lines of three moves, which only the right rules get right.
  write("kits/counting.py", R"(import importlib, sys
kit = importlib.import_module(sys.argv[1] + "_bot")
def leaves(board, depth):
    moves = board.legal_moves()
    return sum(leaves(board.after(move), depth - 1) for move in moves) if depth and moves else 1
kit.serve(lambda board: (board.legal_moves()[0], leaves(board, 3)))
)");
  for (const auto& [game, rules, position] :
       {std::tuple("connect4", "columns=5,rows=3,line=3", "1122"),
        {"kalah", "pits=4,seeds=3,capture=always", "12432"},
        {"othello", "size=10", "e4d4g6f4"}}) {
    const std::string terms = fmt::format(" --game {} --rule {}", game, rules);
    write("position", position);
    EXPECT_EQ(ok("analyze --positions position " + python(std::string("kits/counting.py ") + game) +
                 terms)
                  .json()["value"],
              ok("perft 3 --position " + read("position") + terms).json());
    ok("doctor " + python(fmt::format("kits/{}_bot.py", game)) + terms);
    const auto moves_of = [&](const std::string& player) {
      shell("rm -rf out");
      ok(fmt::format("run random {} --games 2 --out out{}", player, terms));
      return games("out")[0]["moves"];
    };
    EXPECT_EQ(moves_of("'x=bot:cmd=roundrobin serve mtdf:depth=2'"), moves_of("x=mtdf:depth=2"));
  }
}

TEST_F(SearchLab, AScoreAfterATranscriptIsLeftOutOfAListWithAWarning) {
  write("set.txt", "6576765347166131373272764354 5\n524574233272261655161243611513 -4\n");
  const Ran ran = ok("solve set.txt --game connect4");
  EXPECT_EQ(ran.json_lines()[0]["score"], 5);
  EXPECT_EQ(ran.json_lines()[1]["score"], -4);
  EXPECT_THAT(ran.err, HasSubstr("line 1: a number after a transcript is taken for its score"));
}

TEST_F(SearchLab, StandardOthelloIsStoredAsBefore) {
  ok("run hard easy --games 2 --rule size=8,stuck=pass --out out");
  EXPECT_EQ(JsonValue::parse(read("out/manifest.json"))["rules"], JsonValue::object());
}

TEST_F(SearchLab, WithoutPlayersAVariantEntersThoseThatCanPlayIt) {
  const std::string out = ok("run --rule size=4 --games 2 --no-save").out;
  EXPECT_THAT(out, testing::AllOf(HasSubstr("mtdf"), HasSubstr("hard"), Not(HasSubstr("expert"))));
}

TEST_F(SearchLab, RefusalsGiveTheCauseAndTheCure) {
  expect_refusal("run --rule size=7", {"size 7", "4, 6, 8, 10 or 12"});
  expect_refusal("perft 2 --game connect4 --rule line=8", {"line of 8", "shorten"});
  expect_refusal("run --game kalah --rule pits=10", {"pits", "1 to 9"});
  expect_refusal("run expert random --rule size=6",
                 {"expert", "standard rules", "leave --rule out"});
  expect_refusal("run alphabeta:eval=iago random --rule stuck=end",
                 {"eval=iago", "standard rules"});
  expect_refusal("doctor random --against expert --rule size=6", {"expert", "standard rules"});
  expect_refusal("run --game rummikub mtdf greedy", {"hidden information", "choose among"});
  for (const std::string command : {"tree greedy", "perft 2", "solve -"})
    expect_refusal(command + " --game rummikub", {"hidden information", "--game"});
  expect_refusal("run random mtdf:time=1,deepen=false", {"needs iterative deepening"});
  expect_refusal("run random alphabeta:convention=paip,table=1", {"paip", "leave"});
  expect_refusal("tree minimax:depth=6 --format svg", {"too large", "lower the depth"});
  ok("run a=random b=random --game connect4 --rule line=5 --games 2 --out five");
  expect_refusal("report five --accuracy 30", {"--accuracy", "2 to 22"});
  expect_refusal("run random mtdf:mobility=3", {"'mobility'", "eval=mix"});
  expect_refusal("tree mcts", {"cannot show its search", "alphabeta"});
  expect_refusal("tree alphabeta --game connect4 --position 1212121", {"no move"});
  expect_refusal("compare hard --techniques", {"--techniques needs"});
  expect_refusal("compare 'bot:cmd=cat {depth}'", {"{depth}", "add --depth"});
}

TEST_F(SearchLab, ATableOfWeightsIsKeptInTheManifest) {
  const std::string half =
      "120,-20,20,5,5,20,-20,120\n-20,-40,-5,-5,-5,-5,-40,-20\n"
      "20,-5,15,3,3,15,-5,20\n5,-5,3,3,3,3,-5,5\n";
  const std::vector<std::string> rows = lines_of(half);
  write("my weights.csv", half + join({rows.rbegin(), rows.rend()}, "\n"));
  const std::string mine = "'x=alphabeta:eval=squares,weights=my weights.csv' ";
  ok("run random x=alphabeta --games 4 --out classic");
  ok("run random --games 2 --out out " + mine);
  EXPECT_THAT(read("out/manifest.json"), HasSubstr("weights=my weights.csv[120 -20 20 5 5 20"));

  ok("check out --exact");
  write("terms/run.json", R"({"players": ["random", "x=minimax:eval=squares,weights=own.csv"]})");
  write("terms/own.csv", read("my weights.csv"));
  ok("run --config terms/run.json --games 2 --no-save");

  edit("my weights.csv", "5,-5,3,3,3,3,-5,5", "5,-5,-90,3,3,-90,-5,5");
  EXPECT_EQ(rr("check out --exact").exit, 1);
  expect_refusal("run random --resume out " + mine, {"cannot resume"});
  expect_refusal("run random --rule size=6 " + mine, {"8 by 8", "6 rows"});
  edit("my weights.csv", "-40", "-4O");
  expect_refusal("run random " + mine, {"my weights.csv", "line 2", "'-4O' is not a number"});
  write("my weights.csv", half);
  expect_refusal("run random " + mine, {"4 rows of 8", "8 rows of 8"});
  shell("rm *.csv");
  expect_refusal("run random " + mine, {"my weights.csv"});
  expect_refusal("run random alphabeta:eval=squares", {"add weights=FILE"});

  ok("run --resume out --games 4");
  EXPECT_EQ(games("out"), games("classic"));
}

TEST_F(SearchLab, AWeightThatRoundingLosesGetsAWarning) {
  const std::string run = "run random --games 2 --no-save minimax:depth=1,eval=mix,discs=";
  EXPECT_THAT(ok(run + "0.004").err, HasSubstr("the weight 0.004 is so small"));
  EXPECT_THAT(ok(run + "0.04").err, Not(HasSubstr("so small")));
}

TEST_F(SearchLab, ATreeComesInFourFormats) {
  // Worked by hand: a disc is worth 3 in a corner of this board and 2 at the middle of a side.
  const std::string tree = "tree alphabeta:depth=2 --game connect4 --rule columns=3,rows=3,line=3 ";
  EXPECT_THAT(ok(tree).out, HasSubstr("0  MAX  [-∞, ∞]\n"
                                      "├─ 1  0  MIN  [-∞, ∞]\n"
                                      "│  ├─ 1  1\n"
                                      "│  ├─ 2  1\n"
                                      "│  └─ 3  0\n"
                                      "├─ 2  ≤-1  MIN  [0, ∞]\n"
                                      "│  ├─ 1  -1\n"
                                      "│  └─ pruned: 2 3\n"));
  EXPECT_THAT(ok(tree + "--negamax").out, HasSubstr("├─ 2  ≥1  [-∞, 0]\n"));
  const JsonValue root = ok(tree + "--format json").json();
  EXPECT_EQ(root["best"], "1");
  EXPECT_EQ(root["children"][1]["value"], 1);
  EXPECT_EQ(root["children"][1]["bound"], "lower");
  EXPECT_EQ(root["children"][1]["pruned"], JsonValue({"2", "3"}));
  EXPECT_THAT(ok(tree + "--format dot").out, HasSubstr(R"([label="≤-1\n[0, ∞]", style=rounded])"));
  write("tree.svg", ok("tree '<a&>=mtdf:depth=2' --format svg").out);
  EXPECT_THAT(shell("python3 -c \"import xml.etree.ElementTree as x; "
                    "print(x.parse('tree.svg').getroot()[0].text)\"")
                  .out,
              testing::StartsWith("<a&> plays "));
}

TEST_F(SearchLab, CompareExplainsTheSavingAndWritesATidyTable) {
  const JsonValue told = ok("compare minimax alphabeta --game kalah --depth 4 --sample 100 "
                            "--techniques --out out --format json")
                             .json();
  int positions = 0;
  for (const JsonValue& row : told["phases"])
    positions += row["name"] == "minimax" ? row["positions"].get<int>() : 0;
  EXPECT_EQ(positions, 100);
  EXPECT_GT(told["minimal"][1]["over_minimal_low"], 1);
  const JsonValue& steps = told["techniques"];
  ASSERT_EQ(steps.size(), 6);
  EXPECT_EQ(steps[0]["boards_a_move"], told["players"][1]["boards_a_move"]);
  EXPECT_NEAR(
      steps[5]["saving"].get<double>(),
      1 - (steps[5]["boards_a_move"].get<double>() / steps[3]["boards_a_move"].get<double>()),
      1e-4);
  EXPECT_EQ(lines_of(read("out/positions.csv")).size(), 1 + (100 * 2));
  EXPECT_EQ(lines_of(read("out/positions_by_depth.csv")).size(), 1 + (100 * 2 * 4));
  ok("report out");
  for (const std::string table : {"phases", "minimal", "techniques"})
    EXPECT_EQ(lines_of(read("out/report/" + table + ".csv")).size(), 1 + told[table].size());
}

TEST_F(SearchLab, CompareTakesAProgramAtEveryDepth) {
  const JsonValue depths =
      ok("compare alphabeta 's1=bot:cmd=roundrobin serve alphabeta:depth={depth}' --depth 3 "
         "--sample 5 --no-save --format json")
          .json()["depths"];
  ASSERT_EQ(depths.size(), 6);
  for (std::size_t row = 1; row < depths.size(); row += 2) {
    EXPECT_EQ(depths[row]["name"], "s1");
    EXPECT_EQ(depths[row]["depth"], 1 + (row / 2));
    EXPECT_EQ(depths[row]["boards"], depths[row - 1]["boards"]);
  }
}

}  // namespace
}  // namespace roundrobin
