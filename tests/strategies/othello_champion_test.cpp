#include <gmock/gmock.h>

#include <filesystem>
#include <memory>

#include "engine/othello/notation.hpp"
#include "strategies/core/spec.hpp"
#include "strategies/othello/champion/engine.hpp"
#include "strategies/othello/champion/features.hpp"
#include "strategies/othello/champion/fit.hpp"
#include "strategies/othello/champion/judge.hpp"
#include "strategies/othello/champion/spreads.hpp"
#include "strategies/othello/expert/judge.hpp"
#include "tests/support/othello_positions.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin::othello {
namespace {

using Choice = std::tuple<Square, std::optional<Score>, std::optional<Boards>>;

/// One player takes both sides, so it meets what it remembers.
std::vector<Choice> choices_from(Position position, Player<Othello>& player,
                                 const Limits& limits = {}) {
  std::vector<Choice> choices;
  Turn turn{.limits = &limits};
  while (position.legal_moves() != 0) {
    const auto made = player.choose({.position = position, .legal = position.legal_moves()}, turn);
    if ((position.legal_moves() & bit(made.move)) == 0) {
      ADD_FAILURE() << to_text(made.move) << " in " << position_text({.position = position});
      break;
    }
    choices.emplace_back(made.move, made.value, made.boards);
    position = position.after(made.move);
    if (position.legal_moves() == 0) position = position.passed();
  }
  return choices;
}

Player<Othello> champion(const std::string& options) {
  return Spec("othello", "champion:" + options).make_player<Othello>();
}

double network_by_definition(Position position) {
  const NetworkWeights& weights = champion_weights().network;
  const Features features(Patterns(), position, position.legal_moves());
  const auto empty = static_cast<std::size_t>(position.empties());
  double margin = weights.biases[empty];
  for (std::size_t side = 0; side < kSides; ++side) {
    for (std::size_t channel = 0; channel < kChannels; ++channel) {
      double sum = 0;
      for (std::size_t feature = 0; feature < Features::kCount; ++feature) {
        if (std::ranges::count(regions_around(side), kRegionOf[feature]) > 0)
          sum += (weights.rows[features.row(feature)][channel] / double{kRowScale}) - 1;
      }
      if (sum > 0)
        margin += sum * sum * weights.outputs[empty][channel % 4][channel / 4] / kOutputScale;
    }
  }
  return std::clamp<double>(margin, -kSquares * kFineDisc, kSquares * kFineDisc);
}

using Champion = OnEachPath;
INSTANTIATE_TEST_SUITE_P(Path, Champion, testing::ValuesIn(usable_code_paths()), path_suffix);

TEST_P(Champion, TheNetworkKeepsToItsDefinitionInEveryMirror) {
  const auto value_of = [](Position position) {
    return search_in_full(champion_weights().network, position, 0).value;
  };
  for (const View& view : sample_views(100, Random(1))) {
    const Position position = view.position;
    // It drops each square's last bits.
    EXPECT_NEAR(value_of(position), network_by_definition(position), 5) << position_text(view);
    EXPECT_EQ(value_of(position.transposed()), value_of(position)) << position_text(view);
    EXPECT_EQ(value_of(position.upside_down()), value_of(position)) << position_text(view);
  }
}

TEST_P(Champion, WithoutProbCutFindsTheMinimaxValue) {
  const auto weights = std::make_unique<ChampionWeights>(champion_weights());
  for (Spreads::Stage& stage : weights->spreads.stages) {
    for (auto& by_depth : stage) by_depth.fill(30'000);
  }
  const ChampionPlan plan{.depth = 4, .solvers_lead = -kSquares, .weights = weights.get()};
  for (const View& view : sample_views(24, Random(2))) {
    ChampionMemory memory(1, plan);
    EXPECT_EQ(think(view.position, plan, memory).value,
              search_in_full(weights->network, view.position, plan.depth).value)
        << position_text(view);
  }
}

TEST_P(Champion, PlaysEndgamesExactlyAfterItsRiskySearches) {
  int solved = 0;
  for (const Row& row : reference("endgames")) {
    const View view = Othello::read_view({}, row.at("position"));
    if (view.remaining() > 14 || view.legal == 0) continue;
    Player<Othello> player = champion("depth=12");
    const std::vector<Choice> choices = choices_from(view.position, player);
    const Score score = std::stoi(row.at("score"));
    EXPECT_EQ(std::get<1>(choices[0]), kFineDisc * score) << row.at("position");
    for (const auto& [move, value, boards] : choices)
      EXPECT_EQ(std::abs(value.value_or(1)), kFineDisc * std::abs(score)) << row.at("position");
    ++solved;
  }
  EXPECT_GT(solved, 30);
}

TEST_P(Champion, PlaysTheSameGameAsOnTheScalarPathAndACopyRemembersNothing) {
  for (const std::string options : {"depth=5", "boards=1500"}) {
    use_code_path(CodePath::Scalar);
    Player<Othello> player = champion(options);
    const std::vector<Choice> first = choices_from(kStartPosition, player);
    use_code_path(GetParam());
    Player<Othello> copy = player;
    EXPECT_EQ(choices_from(kStartPosition, copy), first) << options;
    EXPECT_NE(choices_from(kStartPosition, copy), first) << options;
  }
}

TEST(ChampionBudgets, LeaveALegalMoveHoweverLopsidedThePosition) {
  Random random(3);
  for (const View& view : sample_views(40, Random(4))) {
    Player<Othello> player = champion("boards=" + std::to_string(1 + random.below(800)));
    int empty = view.remaining();
    for (const auto& [move, value, boards] : choices_from(view.position, player)) {
      EXPECT_THAT(value, testing::Optional(testing::AllOf(testing::Ge(-6400), testing::Le(6400))));
      // The solver does not look at its budget in the last nine squares.
      EXPECT_TRUE(empty-- <= 9 || boards < 10'000) << position_text(view);
    }
  }
  // Without their limits these would never return.
  Player<Othello> timed = champion("time=1ms");
  EXPECT_THAT(choices_from(kStartPosition, timed), testing::Not(testing::IsEmpty()));
  Player<Othello> deep = champion("depth=60");
  EXPECT_THAT(choices_from(kStartPosition, deep, {.clock = Limits::Clock{.game = Seconds(0.06)}}),
              testing::Not(testing::IsEmpty()));
}

TEST(ChampionWeights, TheFileIsWholeAndWithinItsLimit) {
  EXPECT_EQ(std::filesystem::file_size(source_path("strategies/othello/champion/weights.bin")),
            sizeof(ChampionWeights));
  EXPECT_LE(sizeof(ChampionWeights), 6'000'000);
}

TEST(ChampionWeights, SpreadsAreRootMeanSquaresByStage) {
  const Spreads spreads = spreads_of({{.empty = 20, .values = {0, 100, 500}},
                                      {.empty = 23, .values = {50, -650, 50}},
                                      {.empty = 24, .values = {0, 30}}});
  EXPECT_EQ(spreads.stages[5][0][1], 500);
  EXPECT_EQ(spreads.stages[5][0][2], 353);
  EXPECT_EQ(spreads.stages[6][0][1], 30);
  EXPECT_EQ(spreads.stages[6][0][2], kSquares * kFineDisc);
}

TEST(ChampionWeights, APositionNearTheEndIsAlsoSolvedForThem) {
  const DepthValues found = values_by_depth(champion_weights().network, 9, Random(6));
  ASSERT_EQ(found.values.size(), Spreads::kSolved + 1);
  EXPECT_EQ(found.values[Spreads::kSolved], found.values[9]);
  EXPECT_NE(found.values[Spreads::kSolved], found.values[0]);
}

TEST(WholeGameJudge, EstimatesEveryChoiceUntilTheSolverTakesOver) {
  constexpr int kHorizon = 8;
  Random random(5);
  for (int trial = 0; trial < 3; ++trial) {
    Opening play;
    std::vector<std::size_t> choices;
    for (Othello game; !game.is_over();) {
      const View view = game.view();
      if (view.moves().size() > 1) choices.push_back(play.moves.size() / 2);
      game.play(nth_square(view.legal, random.below(view.moves().size())), play.moves);
    }
    const std::vector<Judgement> judged = judge_whole_game(play, kHorizon);
    ASSERT_EQ(judged.size(), choices.size());
    for (std::size_t i = 0; i < judged.size(); ++i) {
      const Judgement& each = judged[i];
      const Position position = Othello::read_view({}, each.position).position;
      EXPECT_EQ(each.ply, choices[i]);
      EXPECT_EQ(each.is_estimate, position.empties() > kHorizon);
      EXPECT_LE(each.score, each.best_score);
      EXPECT_TRUE(each.move != each.best_move || each.score == each.best_score);
      // So near the end, the champion's search is the solver's.
      if (position.empties() > 12) continue;
      const Judgement exact = judge({.start = each.position, .moves = each.move}, 12).at(0);
      EXPECT_EQ(std::pair(each.score, each.best_score), std::pair(exact.score, exact.best_score));
    }
  }
}

}  // namespace
}  // namespace roundrobin::othello
