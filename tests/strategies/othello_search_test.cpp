#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/text.hpp"
#include "engine/othello/notation.hpp"
#include "strategies/core/spec.hpp"
#include "tests/support/othello_positions.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin::othello {
namespace {

Player<Othello> player(const std::string& spec) {
  return Spec("othello", spec).make_player<Othello>();
}

Decision<Othello> decide(const Player<Othello>& chooser, const View& view, Seed seed = 0) {
  Turn turn{.random = Random(seed)};
  return chooser.choose(view, turn);
}

std::string best_of(const Player<Othello>& chooser, const View& view) {
  std::vector<std::string> moves;
  for (const Square move : chooser.appraise(view).best) moves.push_back(to_text(move));
  return join(moves, " ");
}

using OthelloSearch = OnEachPath;
INSTANTIATE_TEST_SUITE_P(Path, OthelloSearch, testing::ValuesIn(usable_code_paths()), path_suffix);

TEST_P(OthelloSearch, MatchesTheCourseAndPaip) {
  for (const std::string convention : {"course", "paip"}) {
    for (const Row& row : reference("search_" + convention)) {
      for (const std::string search : {"minimax", "alphabeta"}) {
        const std::string spec = fmt::format("{}:depth={},eval={},convention={}", search,
                                             row.at("depth"), row.at("eval"), convention);
        SCOPED_TRACE(spec + ' ' + row.at("position"));
        const View view = Othello::read_view({}, row.at("position"));
        const Player<Othello> searcher = player(spec);
        const Decision<Othello> decision = decide(searcher, view);
        ASSERT_EQ(to_text(decision.move), row.at("move"));
        ASSERT_EQ(decision.value, std::stoi(row.at("value")));
        ASSERT_EQ(best_of(searcher, view), row.at("best"));
        if (search == "minimax" && convention == "course") {
          ASSERT_EQ(decision.boards, std::stoull(row.at("minimax_boards")));
        }
      }
    }
  }
}

TEST_P(OthelloSearch, PlaysPaipsWholeGames) {
  for (const Row& row : reference("games_paip")) {
    const std::array players = {player(row.at("black")), player(row.at("white"))};
    Othello game;
    std::string moves;
    for (std::string_view opening = row.at("opening"); !opening.empty();)
      game.play(Othello::read_move(opening), moves);
    while (!game.is_over()) game.play(decide(players.at(game.to_move()), game.view()).move, moves);
    EXPECT_EQ(moves, row.at("moves"));
    EXPECT_EQ(game.text(), row.at("final"));
    EXPECT_EQ(game.outcome().score[0], std::stoi(row.at("black_discs")));
    EXPECT_EQ(game.outcome().score[1], std::stoi(row.at("white_discs")));
  }
}

TEST_P(OthelloSearch, AlphaBetaHasMinimaxsValueUnderEveryOrdering) {
  Random random(1);
  for (const View& view : sample_views(600, Random(2))) {
    const char* const evaluation =
        std::array{"weighted", "discs", "modified", "mobility", "edges"}[random.below(5)];
    const char* const convention = random.below(2) == 0 ? "course" : "paip";
    const std::string options =
        fmt::format("depth={},eval={},convention={}", 1 + random.below(4), evaluation, convention);
    SCOPED_TRACE(options + ' ' + position_text(view));
    const Player<Othello> minimax = player("minimax:" + options);
    const Decision<Othello> expected = decide(minimax, view);
    const std::string best = best_of(minimax, view);
    EXPECT_EQ(decide(player("alphabeta:" + options), view).move, expected.move);
    for (const char* order : {"none", "static", "eval", "killer"}) {
      for (const char* ties : {"first", "random"}) {
        const auto decision =
            decide(player(fmt::format("alphabeta:{},order={},ties={}", options, order, ties)), view,
                   random.next());
        ASSERT_EQ(decision.value, expected.value) << order;
        ASSERT_NE(best.find(to_text(decision.move)), std::string::npos) << order;
        ASSERT_LE(decision.boards, expected.boards) << order;
      }
    }
  }
}

Boards total_boards(const std::string& spec) {
  Boards total = 0;
  Seed seed = 0;
  for (const Row& row : reference("search_course")) {
    total += decide(player(spec + ",eval=" + row.at("eval")),
                    Othello::read_view({}, row.at("position")), ++seed)
                 .boards.value_or(0);
  }
  return total;
}

TEST(OthelloTies, CostAtMostATenthMoreBoards) {
  EXPECT_LE(10 * total_boards("alphabeta:depth=5,ties=random"),
            11 * total_boards("alphabeta:depth=5"));
}

TEST(OthelloOrdering, SavesBoards) {
  const Boards unordered = total_boards("alphabeta:depth=5");
  for (const std::string order : {"static", "eval", "killer"})
    EXPECT_LT(total_boards("alphabeta:depth=5,order=" + order), unordered) << order;
}

TEST(OthelloTies, AreUniformOverExactlyTheBestMoves) {
  constexpr double kDrawsAMove = 40;
  Random random(3);
  for (const char* spec :
       {"alphabeta:eval=discs,ties=random", "alphabeta:eval=discs,ties=random,order=eval",
        "minimax:depth=2,eval=discs,ties=random", "medium:ties=random", "random"}) {
    const Player<Othello> chooser = player(spec);
    double chi_square = 0;
    double freedom = 0;
    for (const View& view : sample_views(150, Random(4))) {
      const std::vector<Square> best = chooser.appraise(view).best;
      std::map<Square, double> counts;
      for (std::size_t draw = 0; draw < 40 * best.size(); ++draw)
        ++counts[decide(chooser, view, random.next()).move];
      for (const Square move : best)
        chi_square += std::pow(counts[move] - kDrawsAMove, 2) / kDrawsAMove;
      ASSERT_EQ(counts.size(), best.size()) << spec << ' ' << position_text(view);
      freedom += static_cast<double>(best.size() - 1);
    }
    EXPECT_GT(freedom, 30) << spec;
    // The point of p = 0.001, by Wilson and Hilferty's approximation.
    EXPECT_LT(
        chi_square,
        freedom * std::pow(1 - (2 / (9 * freedom)) + (3.09 * std::sqrt(2 / (9 * freedom))), 3))
        << spec;
  }
}

TEST(OthelloGreedy, PicksTheFirstMoveWithTheFewestMedianOrMostFlips) {
  for (const View& view : sample_views(300, Random(5))) {
    std::multimap<Score, Square> by_flips;
    for (const Square move : Squares(view.legal))
      by_flips.emplace(std::popcount(view.position.flips(move)), move);
    const auto last = std::ssize(by_flips) - 1;
    for (const auto& [preset, rank] :
         {std::pair("easy", last * 0), std::pair("medium", last / 2), std::pair("hard", last)}) {
      const Decision<Othello> decision = decide(player(preset), view);
      ASSERT_EQ(decision.move,
                by_flips.lower_bound(std::next(by_flips.begin(), rank)->first)->second)
          << preset;
      ASSERT_EQ(decision.boards, by_flips.size());
    }
  }
}

std::vector<std::string> names_of(std::string_view text) {
  std::vector<std::string> names;
  for (const Spec& spec : parse_specs("othello", text)) names.push_back(spec.name());
  return names;
}

TEST(Spec, ResolvesPresetsNamesAndRanges) {
  using Names = std::vector<std::string>;
  EXPECT_EQ(Spec("othello", "diff5:ties=random").to_string(),
            "alphabeta:depth=5,eval=discs,ties=random,convention=course,order=none");
  EXPECT_EQ(names_of("deep=alphabeta:depth=5"), Names{"deep"});
  EXPECT_EQ(names_of("=1+1=random"), Names{"=1+1"});
  EXPECT_EQ(names_of("minimax:depth=1..2,eval=discs"),
            (Names{"minimax:depth=1,eval=discs", "minimax:depth=2,eval=discs"}));
  EXPECT_EQ(names_of("minimax:depth=1 .. 2").size(), 2);
  EXPECT_EQ(names_of("m=minimax:eval=discs,depth=1..2"), (Names{"m:depth=1", "m:depth=2"}));
}

}  // namespace
}  // namespace roundrobin::othello
