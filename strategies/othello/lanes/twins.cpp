#include "strategies/othello/lanes/twins.hpp"

#include "engine/othello/kernels/kernels.hpp"
#include "strategies/textbook/players.hpp"

namespace roundrobin::othello {
namespace {

using Evaluations = textbook::Evaluations<Position>;

Option eval_option() { return Evaluations::option({"weighted", "discs", "modified", "mobility"}); }

Declaration with_convention(Declaration declared) {
  declared.options.push_back(
      Option::choice("convention", "how passes and the horizon are treated", {"course", "paip"}));
  return declared;
}

Declaration declare_alphabeta() {
  Declaration declared = with_convention(textbook::declare_alphabeta(eval_option()));
  declared.options.push_back(Option::choice("order", "the order in which moves are tried",
                                            {"none", "static", "eval", "killer"}));
  declared.presets.insert(declared.presets.end(), {{"diff1", "depth=1,eval=discs"},
                                                   {"diff3", "depth=3,eval=discs"},
                                                   {"diff5", "depth=5,eval=discs"},
                                                   {"wdiff1", "depth=1,eval=weighted"},
                                                   {"wdiff3", "depth=3,eval=weighted"},
                                                   {"wdiff5", "depth=5,eval=weighted"}});
  return declared;
}

SearchOptions read_options(const Options& options) {
  const auto kind = static_cast<EvaluationKind>(
      std::min(options.integer("eval"), static_cast<std::int64_t>(EvaluationKind::Registered)));
  const textbook::Evaluate<Position> registered =
      kind == EvaluationKind::Registered ? Evaluations::make(options) : nullptr;
  if (registered) registered(kStartPosition);
  return {.depth = static_cast<Depth>(options.integer("depth")),
          .evaluation = kind,
          .registered = registered,
          .ties = options.choice<Ties>("ties"),
          .convention = options.choice<Convention>("convention")};
}

/// The playouts of textbook::Mcts, side by side.
struct LanePlayouts {
  static constexpr std::size_t kAtOnce = Playouts::kSize;

  static Boards play(std::span<textbook::Playout<View>> playouts) {
    Playouts batch;
    for (std::size_t i = 0; i < playouts.size(); ++i)
      batch.set(i, playouts[i].from->position, playouts[i].seed);
    const Boards boards = kernels().play_out(batch);
    for (std::size_t i = 0; i < playouts.size(); ++i) playouts[i].lead = batch.lead[i];
    return boards;
  }
};

/// The textbook's moves, without making a list of them.
const RegisterStrategy<Othello> kRandom(textbook::declare_random(), [](const Options& options) {
  Player<Othello> player = textbook::random_player<Othello>(options);
  player.choose = [pick = kernels().random_square](const View& view, Turn& turn) {
    return Decision<Othello>{.move = pick(view.legal, turn.random)};
  };
  return player;
});

const RegisterStrategy<Othello> kMinimax(with_convention(textbook::declare_minimax(eval_option())),
                                         [](const Options& options) {
                                           return on_active_path([&]<CodePath Path>() {
                                             return minimax_on<Path>(read_options(options));
                                           });
                                         });

const RegisterStrategy<Othello> kAlphaBeta(declare_alphabeta(), [](const Options& options) {
  return on_active_path([&]<CodePath Path>() {
    return alphabeta_on<Path>(read_options(options), options.choice<Order>("order"));
  });
});

const RegisterStrategy<Othello> kMcts(textbook::declare_mcts(), [](const Options& options) {
  return textbook::mcts_player<Othello, LanePlayouts>(
      options, [](const View& view) { return (view.position.empties() + 1) / 2; });
});

}  // namespace
}  // namespace roundrobin::othello
