#include "strategies/othello/lanes/twins.hpp"

#include "engine/othello/kernels/kernels.hpp"
#include "strategies/othello/weights.hpp"
#include "strategies/textbook/players.hpp"

namespace roundrobin::othello {
namespace {

using Evaluations = textbook::Evaluations<Position>;
using ViewEvaluations = textbook::Evaluations<View>;

using textbook::Method;

Declaration declare(Method method) {
  Declaration declared = textbook::declare_search(
      method, {.eval = Evaluations::option({"weighted", "discs", "modified", "mobility"})});
  if (method > Method::AlphaBeta) return declared;
  // Stored specs spell these two out, in this order.
  const auto order = std::ranges::find(declared.options, "order", &Option::name);
  if (order != declared.options.end()) order->is_quiet = false;
  declared.options.insert(
      order,
      Option::choice("convention", "how passes and the horizon are treated", {"course", "paip"}));
  if (method == Method::Minimax) return declared;
  declared.settle = [settle = declared.settle](Options& options, const auto& is_given) {
    settle(options, is_given);
    if (options.choice<Convention>("convention") == Convention::Paip &&
        !textbook::Techniques::read(Method::AlphaBeta, options).is_plain())
      throw InputError("convention=paip has no table, deepening or budget; leave one side out");
  };
  declared.presets.insert(declared.presets.end(), {{"diff1", "depth=1,eval=discs"},
                                                   {"diff3", "depth=3,eval=discs"},
                                                   {"diff5", "depth=5,eval=discs"},
                                                   {"wdiff1", "depth=1,eval=weighted"},
                                                   {"wdiff3", "depth=3,eval=weighted"},
                                                   {"wdiff5", "depth=5,eval=weighted"}});
  return declared;
}

SearchOptions read_options(const Options& options, const textbook::Techniques& use) {
  const auto kind = static_cast<EvaluationKind>(
      std::min(options.integer("eval"), static_cast<std::int64_t>(EvaluationKind::Registered)));
  const textbook::Evaluate<Position> registered =
      kind == EvaluationKind::Registered ? Evaluations::make(options) : nullptr;
  if (registered) registered(kStartPosition);
  return {.depth = use.depth,
          .evaluation = kind,
          .registered = registered,
          .ties = use.ties,
          .convention = options.has("convention") ? options.choice<Convention>("convention")
                                                  : Convention::Course};
}

/// With the orders of ordering.hpp.
textbook::Knowledge<View> knowledge_with(const textbook::Evaluate<View>& evaluate) {
  auto game = textbook::knowledge_of<Othello>(evaluate);
  game.priority = [](const View& /*view*/, Square move) { return weight_of(move); };
  game.promise = [=](const View& parent, const View& child) {
    return -evaluate(child.side == parent.side ? child.passed() : child);
  };
  return game;
}

/// The textbook's search, or its twin where there is one.
Player<Othello> searcher(Method method, const Options& options) {
  const auto use = textbook::Techniques::read(method, options);
  // The twins do not keep track of the side to move, which such an evaluation is shown.
  if (ViewEvaluations::has(options.text("eval")))
    return textbook::searcher<Othello>(knowledge_with(ViewEvaluations::make(options)), use);
  const SearchOptions search = read_options(options, use);
  return on_active_path([&]<CodePath Path>() {
    Player<Othello> player;
    if (search.convention == Convention::Course) {
      const auto game = knowledge_with([evaluate = evaluation_on<Path>(search)](const View& view) {
        return evaluate(view.position);
      });
      player = textbook::appraising_passes(textbook::EnhancedPlayer<Othello>(game, use).player());
    }
    if (!use.is_plain()) return player;
    const Player<Othello> twin = method == Method::Minimax ? minimax_on<Path>(search)
                                                           : alphabeta_on<Path>(search, use.order);
    player.choose = twin.choose;
    player.appraise = twin.appraise;
    return player;
  });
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
const detail::RegisterBuiltIn<Othello> kRandom(
    textbook::declare_random(), [](const Options& options) {
      Player<Othello> player = textbook::random_player<Othello>(options);
      player.choose = [pick = kernels().random_square](const View& view, Turn& turn) {
        return Decision<Othello>{.move = pick(view.legal, turn.random)};
      };
      return player;
    });

detail::RegisterBuiltIn<Othello> register_search(Method method) {
  return {declare(method), [method](const Options& options) { return searcher(method, options); }};
}

[[maybe_unused]] const std::array kSearches = {
    register_search(Method::Minimax), register_search(Method::AlphaBeta),
    register_search(Method::NegaScout), register_search(Method::Mtdf)};

const detail::RegisterBuiltIn<Othello> kMcts(textbook::declare_mcts(),
                                             textbook::mcts_player<Othello, LanePlayouts>);

}  // namespace
}  // namespace roundrobin::othello
