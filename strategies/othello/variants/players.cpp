#include "strategies/othello/variants/players.hpp"

#include "engine/othello/notation.hpp"
#include "strategies/othello/greedy.hpp"
#include "strategies/othello/variants/evaluations.hpp"
#include "strategies/textbook/players.hpp"

namespace roundrobin::othello {
namespace {

using VariantEvaluations = textbook::Evaluations<Variant>;

Player<VariantGame> variant_searcher(textbook::Method method, const Options& options) {
  auto game = textbook::knowledge_of<VariantGame>(VariantEvaluations::make(options));
  game.priority = [](const Variant& board, Variant::Move move) {
    const Score weight = classic_weight(static_cast<std::size_t>(move), board.grid().size);
    return board.lower_score_wins() ? -weight : weight;
  };
  return textbook::searcher<VariantGame>(game, textbook::Techniques::read(method, options));
}

Player<VariantGame> variant_greedy(const Options& options) {
  return greedy_player<VariantGame>(options, [](const Variant& board, Variant::Move move) {
    const WideBitboard square = Grid<WideBitboard>::only(static_cast<std::size_t>(move));
    return count_of(board.grid().flips(board.own(), board.other(), square));
  });
}

struct RegisterPlayers {
  RegisterPlayers() {
    const auto add = detail::register_for_variant<VariantGame>;
    add("random", textbook::random_player<VariantGame>);
    add("greedy", variant_greedy);
    add("mcts", textbook::mcts_player<VariantGame>);
    for (const textbook::Method method : textbook::kMethods)
      add(name_of(method), std::bind_front(variant_searcher, method));
  }
};

const RegisterPlayers kPlayers;

std::string request_fields(const VariantGame::View& view, const Turn& turn) {
  return fmt::format(
      R"({},"side":"{}",{}"moves":"{}")", BotProtocol<VariantGame>::write_plain(view, turn),
      mark_of(static_cast<Side>(view.to_move())),
      turn.start.empty() ? "" : fmt::format(R"("start":"{}",)", turn.start), turn.moves);
}

}  // namespace

void check_options_on_variants(const Spec& player) {
  const Options& options = player.options();
  const auto refuse = [&](const std::string& option, std::string_view others) {
    throw InputError(
        fmt::format("{0}={1} needs the standard rules; leave --rule out, or give {0}={2}", option,
                    options.text(option), others));
  };
  if (options.has("eval") && !VariantEvaluations::has(options.text("eval")))
    refuse("eval", "weighted, discs, modified, mobility, mix or squares");
  if (options.has("convention") && options.text("convention") != "course")
    refuse("convention", "course");
}

BotProtocol<VariantGame> variant_bot_protocol() {
  return {.write = request_fields, .moves_repeat = false};
}

}  // namespace roundrobin::othello
