#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "engine/core/text.hpp"
#include "strategies/textbook/minimal_tree.hpp"
#include "tests/support/lab.hpp"
#include "tests/support/reference.hpp"
#include "tournament/report/tree_labels.hpp"

namespace roundrobin {
namespace {

using Words = std::vector<std::string>;

using Games = std::vector<std::pair<std::string, std::string>>;

Games lab_games() {
  return {{"othello", "-"},
          {"othello", "size=6,goal=fewest"},
          {"othello", "size=4,stuck=end"},
          {"connect4", "columns=5,rows=4"},
          {"connect4", "-"},
          {"kalah", "pits=3,seeds=2"},
          {"kalah", "-"},
          {"tictactoe", "-"}};
}

/// Every search with every mix of switches, each ending in a comma.
Words every_mix() {
  Words mixes = {"alphabeta:", "negascout:", "mtdf:"};
  for (const Words& choices : {Words{"order=none", "order=static", "order=eval", "order=killer"},
                               {"table=0", "table=1"},
                               {"deepen=false", "deepen=true", "boards=1000000000"},
                               {"ties=first", "ties=random"}}) {
    Words longer;
    for (const std::string& mix : mixes) {
      for (const std::string& choice : choices) longer.push_back(mix + choice + ',');
    }
    mixes = longer;
  }
  return mixes;
}

TEST(Techniques, HeavySearchesMatchTheReference) {
  for (const Row& row : reference("games_search")) {
    Lab lab(row.at("game"), row.at("rules"));
    lab.add(row.at("position"));
    for (const std::string search : {"minimax", "alphabeta", "negascout", "mtdf"}) {
      const Analysis found =
          lab.ask(fmt::format("{}:depth={},eval={}", search, row.at("depth"), row.at("eval")), 0);
      SCOPED_TRACE(search + ' ' + row.at("rules") + ' ' + row.at("position"));
      EXPECT_EQ(found.value, std::stoi(row.at("value")));
      EXPECT_EQ(join(found.best.value_or(Words()), ","), row.at("best"));
      EXPECT_EQ(found.move, split(row.at("best"), ',')[0]);
      if (!row.contains(search + "_boards")) continue;
      EXPECT_EQ(found.boards, std::stoull(row.at(search + "_boards")));
    }
  }
}

void expect_minimax_results(const Games& games, std::size_t positions, std::size_t deepest) {
  const Words mixes = every_mix();
  for (const auto& [game, rules] : games) {
    Lab lab(game, rules);
    lab.sample(positions);
    for (std::size_t index = 0; index < positions; ++index) {
      const std::string depth = fmt::format("depth={}", deepest - (index % deepest));
      const Analysis expected = lab.ask("minimax:" + depth, index);
      for (const std::string& mix : mixes) {
        const Analysis found = lab.ask(mix + depth, index, index);
        SCOPED_TRACE(
            fmt::format("{} {} {}{} {}", game, rules, mix, depth, lab.positions->text(index)));
        ASSERT_EQ(found.value, expected.value);
        ASSERT_THAT(expected.best.value_or(Words()), testing::Contains(found.move));
        ASSERT_EQ(found.best ? found.best : expected.best, expected.best);
      }
    }
  }
}

TEST(Techniques, EveryMixGivesMinimaxsValueAndABestMove) {
  expect_minimax_results(lab_games(), 1, 3);
  // Deep enough for the table to give values.
  expect_minimax_results({{"connect4", "columns=3,rows=5,line=4"}}, 1, 6);
}
TEST(Techniques, HeavyEveryMixDoesSoDeeperToo) { expect_minimax_results(lab_games(), 18, 6); }

void expect_uniform_ties(const std::string& game, const std::string& position, std::size_t ties) {
  Lab lab(game, "-");
  lab.add(position);
  const Words best = lab.ask("minimax:depth=3", 0).best.value_or(Words());
  ASSERT_EQ(best.size(), ties);
  for (const std::string mix : {"alphabeta:order=eval,deepen", "negascout:order=killer,table=1",
                                "mtdf:order=static,deepen", "mtdf:table=0"}) {
    const auto analyst =
        lab.positions->analyst(lab.spec(mix + ",ties=random"), Positions::Detail::Decision);
    std::map<std::optional<std::string>, int> counts;
    for (Seed seed = 0; seed < 100 * ties; ++seed) ++counts[analyst(0, Random(seed)).move];
    for (const std::string& move : best) EXPECT_NEAR(counts[move], 100, 30) << mix << ' ' << move;
  }
}

TEST(Techniques, RandomTiesStayUniform) {
  expect_uniform_ties("connect4", "567133456222152743335517532", 3);  // wins, of several lengths
  expect_uniform_ties("othello", "", 4);
}

TEST(Techniques, ABudgetOfBoardsIsKeptAndGivesTheValueOfTheDepthReached) {
  for (const auto& [game, rules] : lab_games()) {
    Lab lab(game, rules);
    lab.sample(4);
    for (std::size_t index = 0; index < 4; ++index) {
      for (const std::string mix : {"alphabeta:", "negascout:order=eval,table=1,", "mtdf:"}) {
        const Analysis found = lab.ask(mix + "boards=300", index);
        const int depth = found.effort.value_or(Effort()).depth.value_or(0);
        EXPECT_LE(found.boards, 300);
        EXPECT_EQ(found.value, lab.ask(fmt::format("alphabeta:depth={}", depth), index).value);
        EXPECT_EQ(found.boards, lab.ask(mix + "boards=300", index).boards);
      }
    }
  }
}

TEST(Techniques, ABudgetThatLastsNoPlyStillGivesAMove) {
  Lab lab("kalah", "-");
  const Analysis found = lab.ask("negascout:boards=2", lab.add("-"));
  EXPECT_EQ(found.move, "1");
  EXPECT_EQ(found.value, std::nullopt);
}

TEST(Techniques, DeepeningEndsOnceTheGameIsSolved) {
  Lab lab("tictactoe", "-");
  const Analysis found = lab.ask("mtdf:time=10min", lab.add("-"));
  EXPECT_EQ(found.value, 0);
  EXPECT_EQ(found.effort.value_or(Effort()).depth, 9);
}

TEST(Techniques, SpecsOfTheFirstReleaseAreSpelledAsThen) {
  const auto spelled = [](const char* spec) { return Spec("othello", spec).to_string(); };
  const std::string rest = "eval=weighted,ties=first,convention=course,order=none";
  EXPECT_EQ(spelled("alphabeta"), "alphabeta:depth=3," + rest);
  EXPECT_EQ(spelled("alphabeta:boards=9"),
            "alphabeta:depth=auto," + rest + ",deepen=true,boards=9");
  EXPECT_EQ(spelled("wdiff5:time=1"), "alphabeta:depth=5," + rest + ",deepen=true,time=1000ms");
  EXPECT_FALSE(Spec("othello", "alphabeta").keeps_time());
  EXPECT_TRUE(Spec("othello", "alphabeta:deepen").keeps_time());
}

/// Returns the nodes below this one, each of which must say the truth about its minimax value.
Boards check_node(Lab& lab, const TreeNode& node, const std::string& moves) {
  if (node.depth > 0) {
    const std::size_t index = lab.add(moves);
    const Analysis exact = lab.ask(fmt::format("minimax:depth={}", node.depth), index);
    EXPECT_TRUE(bound_of(node) == ValueBound::Upper || exact.value >= node.value) << moves;
    EXPECT_TRUE(bound_of(node) == ValueBound::Lower || exact.value <= node.value) << moves;
    std::set<std::string> shown(node.pruned.begin(), node.pruned.end());
    for (const TreeNode& child : node.children) shown.insert(child.move);
    EXPECT_EQ(shown.size(),
              node.is_recalled ? 0 : lab.ask("random", index).best.value_or(Words()).size());
  }
  Boards below = node.children.size();
  for (const TreeNode& child : node.children)
    below += check_node(lab, child, moves + ' ' + child.move);
  return below;
}

TEST(Tree, IsThePlayersOwnSearchAndItsBoundsAreTrue) {
  for (const auto& [game, rules, start] : {std::tuple("othello", "-", "f5 d6"),
                                           {"othello", "-", "d3 c3 b3 b2 f5 a3 a1"},
                                           {"kalah", "pits=4", "1 2"},
                                           {"connect4", "columns=4,rows=4,line=3", "2 2"}}) {
    Lab lab(game, rules);
    lab.add(start);
    for (const std::string player :
         {"minimax:ties=random", "alphabeta", "alphabeta:order=killer,ties=random",
          "alphabeta:order=eval", "negascout", "mtdf:deepen"}) {
      SCOPED_TRACE(player + ' ' + start);
      SearchTree tree(10'000);
      const Analysis traced = lab.positions->trace(lab.spec(player), 0, Random(1), tree);
      const Analysis played = lab.ask(player, 0);
      EXPECT_EQ(std::tie(traced.move, traced.value, traced.boards),
                std::tie(played.move, played.value, played.boards));
      Boards nodes = 0;
      for (const TreeNode& pass : tree.passes) nodes += check_node(lab, pass, start);
      // Otherwise a board may be made without a visit, or visited twice.
      if (player == "negascout" || player == "alphabeta:order=eval") continue;
      EXPECT_EQ(nodes, played.boards);
    }
  }
}

/// Three moves everywhere, and no two leaves alike.
struct Uniform {
  using Move = Seed;

  [[nodiscard]] static std::array<Move, 3> moves() { return {0, 1, 2}; }
  [[nodiscard]] Uniform after(Move move) const {
    return {Random(seed).fork(move).next(), 1 - seat};
  }
  [[nodiscard]] Seat to_move() const { return seat; }
  [[nodiscard]] static TwoScores scores() { return {}; }

  Seed seed = 0;
  Seat seat = 0;
};

TEST(MinimalTree, HasKnuthAndMooresSizeWhereEveryPositionHasTheSameMoves) {
  const auto evaluate = [](const Uniform& state) {
    return static_cast<Score>(state.seed % 99'991);
  };
  const textbook::Knowledge<Uniform> game{
      .evaluate = evaluate,
      .priority = [](const Uniform& /*state*/, Seed /*move*/) { return 0; },
      .promise = [=](const Uniform& /*parent*/, const Uniform& child) { return -evaluate(child); }};
  double expected = 0;
  for (int depth = 1; depth <= 6; ++depth) {
    expected += std::pow(3, std::ceil(depth / 2.0)) + std::pow(3, std::floor(depth / 2.0)) - 1;
    EXPECT_EQ(textbook::MinimalTree<Uniform>(game).boards({.seed = 7}, depth), expected);
  }
}

}  // namespace
}  // namespace roundrobin
