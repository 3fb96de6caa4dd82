#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/core/board_game.hpp"
#include "strategies/core/spec.hpp"
#include "strategies/othello/evaluation.hpp"
#include "strategies/othello/weights.hpp"
#include "strategies/textbook/players.hpp"
#include "tests/support/othello_positions.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin::textbook {
namespace {

using othello::Othello;

Score weighted(const othello::View& view) {
  Score sum = 0;
  for (const othello::Square square : othello::Squares(view.position.own))
    sum += othello::weight_of(square);
  for (const othello::Square square : othello::Squares(view.position.other))
    sum -= othello::weight_of(square);
  return sum;
}

Score discs(const othello::View& view) {
  return std::popcount(view.position.own) - std::popcount(view.position.other);
}

using Twins = OnEachPath;
INSTANTIATE_TEST_SUITE_P(Path, Twins, testing::ValuesIn(usable_code_paths()), path_suffix);

TEST_P(Twins, OthellosLanesEqualThePlainSearches) {
  Random random(6);
  for (const othello::View& view : othello::sample_views(300, Random(7))) {
    const auto depth = static_cast<Depth>(1 + random.below(4));
    const auto ties = static_cast<Ties>(random.below(2));
    const bool counts_discs = random.below(2) == 0;
    const Evaluate<othello::View> evaluate = counts_discs ? discs : weighted;
    for (const auto& [name, plain] :
         {std::pair("minimax",
                    search_player<Othello>(Minimax<othello::View>{evaluate}, depth, ties)),
          std::pair("alphabeta",
                    search_player<Othello>(AlphaBeta<othello::View>{evaluate}, depth, ties))}) {
      const std::string spec = fmt::format("{}:depth={},eval={},ties={}", name, depth,
                                           counts_discs ? "discs" : "weighted",
                                           ties == Ties::First ? "first" : "random");
      const auto answer = [&, seed = random.next()](const Player<Othello>& player) {
        Turn turn{.random = Random(seed)};
        const Decision<Othello> decision = player.choose(view, turn);
        const Effort effort = turn.effort.value_or(Effort());
        return std::tuple(decision.move, decision.value, decision.boards, effort.evaluations,
                          effort.cutoffs, player.appraise(view).best);
      };
      ASSERT_EQ(answer(plain), answer(Spec("othello", spec).make_player<Othello>()))
          << spec << ' ' << Othello::view_text(view);
    }
  }
}

/// A seeded tree in which a seat often moves again, and games end at any depth.
struct Thicket {
  using Move = std::size_t;
  static constexpr std::string_view kName = "thicket";
  [[maybe_unused]] static constexpr std::string_view kHelp = "a random tree";

  Seed seed = 0;
  int ply = 0;

  [[nodiscard]] std::size_t draw_for(std::string_view what, std::size_t bound) const {
    return Random(seed).fork(what).below(bound);
  }
  [[nodiscard]] std::vector<Move> moves() const {
    std::vector<Move> all = {1, 2, 3, 4};
    all.resize(ply == 0 ? 4 : draw_for("moves", ply < 7 ? 5 : 1));
    return all;
  }
  [[nodiscard]] Thicket after(Move move) const {
    return {.seed = Random(seed).fork(move).next(), .ply = ply + 1};
  }
  [[nodiscard]] Seat to_move() const { return draw_for("seat", 2); }
  [[nodiscard]] TwoScores scores() const { return {static_cast<Score>(draw_for("score", 3)), 1}; }
  [[nodiscard]] Score evaluate() const { return static_cast<Score>(draw_for("guess", 9)) - 4; }
};

/// Minimax as first taught: seat 0 maximises and seat 1 minimises, and nothing is negated.
Score for_first_seat(const Thicket& state, Depth depth) {
  if (state.moves().empty()) return kWin * (state.scores()[0] - 1);
  if (depth == 0) return state.to_move() == 0 ? state.evaluate() : -state.evaluate();
  std::vector<Score> values;
  for (const Thicket::Move move : state.moves())
    values.push_back(for_first_seat(state.after(move), depth - 1));
  return state.to_move() == 0 ? std::ranges::max(values) : std::ranges::min(values);
}

TEST(Textbook, SearchesAgreeWhereASeatMovesAgain) {
  Boards saved = 0;
  for (Seed seed = 0; seed < 500; ++seed) {
    const Thicket root{.seed = seed};
    const auto depth = static_cast<Depth>(1 + (seed % 7));
    Minimax<Thicket> minimax{&Thicket::evaluate};
    AlphaBeta<Thicket> alphabeta{&Thicket::evaluate};
    const auto expected = minimax.best_move(root, root.moves(), depth);
    const auto found = alphabeta.best_move(root, root.moves(), depth);
    ASSERT_EQ(root.to_move() == 0 ? expected.value : -expected.value, for_first_seat(root, depth));
    ASSERT_EQ(std::pair(found.move, found.value), std::pair(expected.move, expected.value));
    ASSERT_LE(alphabeta.work.boards, minimax.work.boards);
    saved += minimax.work.boards - alphabeta.work.boards;
  }
  EXPECT_GT(saved, 0);
}

TEST(Textbook, MctsFindsTheMovesThatWin) {
  using G = BoardGame<Thicket>;
  Options options(declare_mcts().options);
  options.set("playouts=3000");
  int wins = 0;
  int found = 0;
  for (Seed seed = 0; seed < 40; ++seed) {
    const G::View root{{.seed = seed, .ply = 4}};
    AlphaBeta<Thicket> exact{&Thicket::evaluate};
    if (root.moves().size() < 2 || exact.value(root, 9) != kWin) continue;
    Turn turn{.random = Random(seed)};
    const Thicket::Move move = mcts_player<G>(options).choose(root, turn).move;
    ++wins;
    found += exact.best_move(root, std::array{move}, 9).value == kWin ? 1 : 0;
  }
  EXPECT_GT(wins, 5);
  EXPECT_EQ(found, wins);
}

enum class Slip : std::uint8_t { Seat, SameText, Endless, HugeValue, Throws };

template <Slip Made>
struct Slipped {
  using Move = std::size_t;
  static constexpr std::string_view kName = "slipped";
  [[maybe_unused]] static constexpr std::string_view kHelp = "a game with a mistake";

  [[nodiscard]] static TwoScores scores() { return {}; }
  [[nodiscard]] static std::vector<Move> moves() { return {1, 2}; }
  [[nodiscard]] Slipped after(Move /*move*/) const {
    if (Made == Slip::Throws) throw std::out_of_range("off the board");
    return *this;
  }
  [[nodiscard]] static Seat to_move() { return Made == Slip::Seat ? 2 : 0; }
  [[nodiscard]] static Score evaluate() { return Made == Slip::HugeValue ? kWin : 0; }
  [[nodiscard]] static std::string move_text(Move move) {
    return Made == Slip::SameText ? "x" : std::to_string(move);
  }
};

template <Slip Made>
void expect_told(const std::string& words) {
  const auto play = [] {
    using G = BoardGame<Slipped<Made>>;
    const Options options(declare_search(Method::Minimax, search_terms<G>()).options);
    G game({}, "");
    Turn turn;
    search_player<G>(Minimax<Slipped<Made>>{evaluation_in<Slipped<Made>>(options)}, 1, Ties::First)
        .choose(game.view(), turn);
    for (std::string moves; game.to_move() == 0;) game.play(2, moves);
  };
  EXPECT_THAT(play, testing::ThrowsMessage<RunFailure>(testing::HasSubstr(words)));
}

TEST(BoardGame, TellsOfASlipInTheRulesAndBlamesNoPlayer) {
  expect_told<Slip::Seat>("to_move() gave 2");
  expect_told<Slip::SameText>("slipped writes two moves as 'x'");
  expect_told<Slip::Endless>("has not ended");
  expect_told<Slip::HugeValue>("an evaluation gave 1000000");
}

TEST(BoardGame, BlamesNoPlayerForAnExceptionFromTheRules) {
  using G = BoardGame<Slipped<Slip::Throws>>;
  const auto stops_the_run =
      testing::ThrowsMessage<RunFailure>(testing::HasSubstr("off the board"));
  G game({}, "");
  std::string moves;
  EXPECT_THAT([&] { game.play(1, moves); }, stops_the_run);
  register_players<G>();
  for (const char* const name : {"minimax", "alphabeta", "mcts"}) {
    Turn turn;
    EXPECT_THAT([&] { Spec(G::kName, name).make_player<G>().choose(game.view(), turn); },
                stops_the_run);
  }
}

const othello::RegisterEvaluation kScaled(
    "scaled", {Option::real("scale", "for each disc", 1, -10, 10)}, [](const Options& options) {
      return [scale = options.real("scale")](othello::Position position) {
        return static_cast<Score>(scale * std::popcount(position.own));
      };
    });

TEST(Evaluations, BringOptionsOfTheirOwn) {
  const Spec spec("othello", "minimax:scale=2.50,depth=1,eval=scaled");
  EXPECT_EQ(spec.to_string(), "minimax:depth=1,eval=scaled,ties=first,convention=course,scale=2.5");
  Turn turn;
  // Any first move leaves the opponent one disc.
  EXPECT_EQ(spec.make_player<Othello>().choose(Othello().view(), turn).value, -2);
  EXPECT_THAT([] { Spec("othello", "minimax:scale=2"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("unknown option 'scale'")));
  EXPECT_THROW(Spec("othello", "minimax:eval=scaled,scale=11"), InputError);
  EXPECT_THROW(Spec("othello", "minimax:eval=scaled,scale=nan"), InputError);
}

const RegisterStrategy<BoardGame<Thicket>> kBookish(
    {.name = "bookish",
     .help = "has options of every kind",
     .options = {Option::integer("plies", "", 2, 1, 9).as(Option::Role::Depth),
                 Option::text("style", "", "calm"), Option::path("book", ""),
                 Option::rest("motto", "")}},
    random_player<BoardGame<Thicket>>);

TEST(Options, TextsAndFilesMakeNoProgramAndARoleNeedsNoName) {
  const std::string book = source_path("docs/../LICENSE").string();
  const Spec spec = parse_spec("thicket", "bookish:book=" + book + ",plies=4,motto=wait and win");
  EXPECT_EQ(spec.to_string(), "bookish:plies=4,style=calm,book=" + book + ",motto=wait and win");
  EXPECT_EQ(spec.command(), std::nullopt);
  EXPECT_EQ(spec.depth(), 4);
  EXPECT_THAT([] { Spec("thicket", "bookish:book=missing"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("no file 'missing'")));
}

}  // namespace
}  // namespace roundrobin::textbook
