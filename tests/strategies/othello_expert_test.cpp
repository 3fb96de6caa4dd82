#include <gmock/gmock.h>

#include <filesystem>

#include "engine/core/text.hpp"
#include "engine/othello/kernels/kernels.hpp"
#include "engine/othello/notation.hpp"
#include "strategies/core/spec.hpp"
#include "strategies/othello/champion/engine.hpp"
#include "strategies/othello/champion/solver.hpp"
#include "strategies/othello/expert/judge.hpp"
#include "strategies/othello/expert/stability.hpp"
#include "strategies/othello/expert/team.hpp"
#include "strategies/othello/expert/think.hpp"
#include "strategies/othello/patterns/patterns.hpp"
#include "tests/support/othello_positions.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin::othello {
namespace {

Decision<Othello> decision_of(const std::string& spec, const View& view,
                              const Limits& limits = {}) {
  Turn turn{.random = Random(7), .limits = &limits};
  return Spec("othello", spec).make_player<Othello>().choose(view, turn);
}

Score plain_score(Position position) {
  Score best = -kSquares - 1;
  for (const Square move : Squares(position.legal_moves()))
    best = std::max(best, -plain_score(position.after(move)));
  if (position.legal_moves() != 0) return best;
  if (position.passed().legal_moves() != 0) return -plain_score(position.passed());
  const Score own = std::popcount(position.own);
  const Score other = std::popcount(position.other);
  if (own == other) return 0;
  return own > other ? kSquares - (2 * other) : (2 * own) - kSquares;
}

Position with_few_empties(Random& random, int most) {
  Position position = scattered_position(random);
  for (const int wanted = static_cast<int>(random.below(static_cast<std::size_t>(most) + 1));
       empties(position) > wanted;) {
    const Bitboard square = Bitboard{1} << random.below(kSquares);
    if (((position.own | position.other) & square) == 0)
      (random.below(2) == 0 ? position.own : position.other) |= square;
  }
  return position;
}

using Expert = OnEachPath;
INSTANTIATE_TEST_SUITE_P(Path, Expert, testing::ValuesIn(usable_code_paths()), path_suffix);

TEST_P(Expert, TheSolverAgreesWithPlainMinimaxOnScatteredBoards) {
  Random random(1);
  for (int trial = 0; trial < 400; ++trial) {
    const Position position = with_few_empties(random, trial % 20 == 0 ? 9 : 7);
    const SearchResult found = solve(position);
    ASSERT_EQ(found.value, plain_score(position)) << position_text({.position = position});
    EXPECT_TRUE(position.legal_moves() == 0 ||
                -solve(position.after(found.move)).value == found.value);
  }
}

TEST_P(Expert, TheSolverGivesEveryMoveItsReferenceScore) {
  int solved = 0;
  for (const Row& row : reference("endgames")) {
    if (std::stoi(row.at("empties")) > 14) continue;  // the command's own test has the rest
    const View view = Othello::read_view({}, row.at("position"));
    for (const std::string_view entry : split(row.at("move_scores"), ',')) {
      const Position next =
          entry.starts_with("pa")
              ? view.position.passed()
              : view.position.after(Othello::parse_move(view, entry.substr(0, 2)));
      EXPECT_EQ(-solve(next, {.table = 1}).value, to_integer(split(entry, ':').back()))
          << row.at("position");
      ++solved;
    }
  }
  EXPECT_GT(solved, 300);
}

TEST(Team, SolvesScatteredBoardsAsOneSearchDoes) {
  Random random(8);
  for (int trial = 0; trial < 400; ++trial) {
    const Position position = with_few_empties(random, trial % 20 == 0 ? 15 : 8);
    if (position.legal_moves() == 0) continue;
    Team team(1, position.empties());
    TeamMember member(team);
    const ChampionPlan plan{.depth = 2, .member = &member};
    ChampionMemory memory(1, plan);
    const SearchResult found = think(position, plan, memory);
    ASSERT_EQ(found.value, kFineDisc * solve(position).value)
        << position_text({.position = position});
    EXPECT_EQ(-kFineDisc * solve(position.after(found.move)).value, found.value);
  }
}

TEST(Team, HeavyFindsTheSameBestMoveOnAnyThreads) {
  int solved = 0;
  for (const Row& row : reference("endgames")) {
    if (row.at("empties") != "18") continue;
    const Position position = Othello::read_view({}, row.at("position")).position;
    const SearchResult alone = solve_together(position, {.table = 1});
    for (const unsigned threads : {2U, 6U}) {
      const SearchResult found = solve_together(position, {.table = 1, .threads = threads});
      EXPECT_EQ(found.value, std::stoi(row.at("score"))) << row.at("position");
      EXPECT_EQ(found.move, alone.move) << row.at("position");
    }
    ++solved;
  }
  EXPECT_GT(solved, 10);
}

TEST(Team, TellsOnlyThoseWhoAskTheSame) {
  Team team(1, 20);
  TeamMember first(team);
  TeamMember second(team);
  {
    const Team::Question other_bar(second, kStartPosition, 3);
    const Team::Question same(second, kStartPosition, 1);
    EXPECT_TRUE(team.is_asked(kStartPosition));
    Team::Question(first, kStartPosition, 1).settle({.score = 2});
    EXPECT_EQ(same.answer(), 2);
    EXPECT_EQ(other_bar.answer(), std::nullopt);
    EXPECT_TRUE(first.is_needed());
    EXPECT_FALSE(second.is_needed());
  }
  EXPECT_TRUE(second.is_needed());
  EXPECT_FALSE(team.is_asked(kStartPosition));
}

TEST_P(Expert, FindsAlphaBetasValueAndMoveWhateverItsTable) {
  for (const View& view : sample_views(40, Random(2))) {
    const Decision<Othello> plain = decision_of("alphabeta:depth=4,eval=pattern", view);
    if (empties(view.position) < 12 || std::abs(plain.value.value_or(0)) > 50 * kDisc)
      continue;  // they value ended games differently
    for (const std::string table : {"1", "16"}) {
      const Decision<Othello> expert = decision_of("expert:depth=4,endgame=0,table=" + table, view);
      EXPECT_EQ(std::pair(expert.move, expert.value), std::pair(plain.move, plain.value))
          << position_text(view);
    }
  }
}

TEST_P(Expert, DecidesAsOnTheScalarPathAndAsBefore) {
  for (const std::string spec : {"expert", "expert:boards=5000", "mcts:playouts=101"}) {
    for (const View& view : sample_views(12, Random(3))) {
      use_code_path(CodePath::Scalar);
      const Decision<Othello> first = decision_of(spec, view);
      use_code_path(GetParam());
      const Decision<Othello> again = decision_of(spec, view);
      EXPECT_EQ(std::tie(again.move, again.value, again.boards),
                std::tie(first.move, first.value, first.boards))
          << spec;
    }
  }
}

TEST_P(Expert, PlayoutsPickEachMoveAsOften) {
  // Nearly full boards, where a random game's expected lead can be worked out.
  const std::function<double(Position)> expected = [&](Position position) -> double {
    const Bitboard moves = position.legal_moves();
    if (moves == 0)
      return position.passed().legal_moves() == 0 ? count(position.own) - count(position.other)
                                                  : -expected(position.passed());
    double sum = 0;
    for (const Square move : Squares(moves)) sum -= expected(position.after(move));
    return sum / count(moves);
  };
  Random random(4);
  for (int trial = 0; trial < 10; ++trial) {
    const Position position = with_few_empties(random, 6);
    double sum = 0;
    for (int batch = 0; batch < 400; ++batch) {
      Playouts playouts;
      for (std::size_t game = 0; game < Playouts::kSize; ++game)
        playouts.set(game, position, random.next());
      kernels().play_out(playouts);
      for (const std::int64_t lead : playouts.lead) sum += static_cast<double>(lead);
    }
    EXPECT_NEAR(sum / (400 * Playouts::kSize), expected(position), 0.6);
  }
}

TEST(ExpertBudgets, StopTheSearchWithALegalMove) {
  const View view = Othello::read_view({}, "f5d6c3d3c4f4");
  const Decision<Othello> counted = decision_of("expert:boards=20000", view);
  EXPECT_THAT(counted.boards,
              testing::Optional(testing::AllOf(testing::Ge(20000), testing::Le(20100))));
  // Without their limits these would never return.
  const Limits clock{.clock = Limits::Clock{.game = Seconds(0.01)}};
  for (const Square move :
       {decision_of("expert:time=5ms", view).move, decision_of("mcts:time=5ms", view).move,
        decision_of("expert:depth=60", view, clock).move,
        decision_of("expert:boards=1", view).move})
    EXPECT_NE(view.legal & bit(move), 0);
}

TEST(StableDiscs, AreNeverTurned) {
  Random random(5);
  int found = 0;
  for (int trial = 0; trial < 500; ++trial) {
    Position position = scattered_position(random);
    const Bitboard stable = stable_discs(position.own, ~(position.own | position.other));
    found += count(stable);
    // Any order of moves at all, by either side, legal or not.
    for (const Square square : Squares(~(position.own | position.other))) {
      if (random.below(2) == 0) position = position.passed();
      ASSERT_EQ(position.flips(square) & stable, 0);
      position = position.after(square);
    }
  }
  EXPECT_GT(found, 1000);
}

TEST(Evaluations, PatternAndIagoAreTheSameInEveryMirror) {
  for (const std::string spec : {"minimax:depth=1,eval=pattern", "minimax:depth=1,eval=iago"}) {
    for (const View& view : sample_views(100, Random(6))) {
      for (const Position image : {view.position.transposed(), view.position.upside_down()})
        EXPECT_EQ(decision_of(spec, {.position = image, .legal = image.legal_moves()}).value,
                  decision_of(spec, view).value)
            << spec;
    }
  }
}

TEST(Evaluations, TheWeightsFileIsWholeAndWithinItsLimit) {
  EXPECT_EQ(std::filesystem::file_size(source_path("strategies/othello/patterns/weights.bin")),
            PatternWeights::extent);
  EXPECT_LE(PatternWeights::extent, 4'000'000);
}

TEST(Judge, ScoresEachChoiceAsTheReferenceDoes) {
  for (const Row& row : reference("endgames")) {
    const std::vector<std::string_view> entries = split(row.at("move_scores"), ',');
    if (std::stoi(row.at("empties")) > 10 || entries.size() < 2) continue;
    const Opening play{.start = row.at("position"),
                       .moves = std::string(entries.back().substr(0, 2))};
    const std::vector<Judgement> judged = judge(play, 10);
    ASSERT_EQ(judged.size(), 1);
    EXPECT_EQ(judged[0].best_score, std::stoi(row.at("score")));
    EXPECT_EQ(judged[0].score, to_integer(entries.back().substr(3)));
    EXPECT_THAT(judge(play, std::stoi(row.at("empties")) - 1), testing::IsEmpty());
  }
}

}  // namespace
}  // namespace roundrobin::othello
