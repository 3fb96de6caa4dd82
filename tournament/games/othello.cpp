#include "engine/othello/files/formats.hpp"
#include "engine/othello/notation.hpp"
#include "strategies/othello/champion/judge.hpp"
#include "strategies/othello/expert/judge.hpp"
#include "strategies/othello/expert/problems.hpp"
#include "strategies/othello/protocols/protocols.hpp"
#include "strategies/othello/variants/players.hpp"
#include "strategies/othello/variants/square_table.hpp"
#include "tournament/register_game.hpp"
#include "tournament/text/number_grid.hpp"

namespace roundrobin {
namespace {

/// What the standard game and its variants have in common.
GameDefaults any_othello() {
  return {.compared = {"minimax=minimax:depth=5", "alphabeta=alphabeta:depth=5",
                       "alphabeta-random=alphabeta-random:depth=5"},
          .adviser = "wdiff5",
          .seat_names = {"black", "white"},
          .board_marks = "xobw*-./",
          .solver = {.remaining = "empty squares",
                     .remaining_field = "empties",
                     .points = "discs",
                     .most_judged = 26},
          .lists = {.entry_in = [](const Options& /*rules*/,
                                   std::string_view line) { return othello::entry_in(line, 8); },
                    .has_lettered_moves = true}};
}

GameDefaults variant_othello() {
  GameDefaults defaults = any_othello();
  defaults.compared = {"minimax=minimax:depth=4", "alphabeta=alphabeta:depth=4",
                       "alphabeta-random=alphabeta-random:depth=4"};
  defaults.adapt = [](const Options& rules, GameDefaults& adapted) {
    adapted.openings = fmt::format("random:{}", std::min<std::int64_t>(rules.integer("size"), 8));
    adapted.lower_score_wins = rules.choice<othello::Goal>("goal") == othello::Goal::Fewest;
  };
  defaults.lists.entry_in = [](const Options& rules, std::string_view line) {
    return othello::entry_in(line, static_cast<int>(rules.integer("size")));
  };
  defaults.solver.most_judged = 20;
  defaults.solver.within_an_hour = 26;
  defaults.check_player = [](const Spec& player, const Options& rules) {
    othello::check_options_on_variants(player);
    return othello::check_weights(player.options(), static_cast<int>(rules.integer("size")));
  };
  detail::add_search_defaults<othello::VariantGame>(defaults);
  detail::register_guests(othello::variant_bot_protocol(), detail::Origin::Variant);
  return defaults;
}

const detail::GameTypeOf<othello::VariantGame> kVariants(variant_othello(),
                                                         othello::variant_bot_protocol());

GameDefaults standard_othello() {
  GameDefaults defaults = any_othello();
  defaults.openings = "random:8";
  defaults.trials = {
      {"a first move as Black", ""},
      {"a first move as White", "f5"},
      {"a move after the opponent's pass", "d3c3b3b2f5a3a1c1"},
      {"the last move of a game",
       "d3c5f6e3c6c3c4c7b4f5b2a4a5a1d2f7c8b3f2e2g5e1d1e6f3c1e7e8b1c2a3g7f4b5g8g1b6d6d7b7g"
       "2f1g4g3a8h4h6h5g6a2h1a6a7h8b8f8h2h3h7"},
      {"a new game after that", "c4"}};
  defaults.file_formats = othello::file_formats();
  defaults.judge = othello::judge;
  defaults.whole_game_judge = othello::judge_whole_game;
  defaults.protocols = {{"gtp", othello::gtp_server}, {"nboard", othello::nboard_server}};
  defaults.solver.read = othello::read_problem;
  defaults.perft = othello::subtrees;
  defaults.check_player = [](const Spec& player, const Options& /*rules*/) {
    return othello::check_weights(player.options(), 8);
  };
  defaults.variants = []() -> const GameType& { return kVariants; };
  return defaults;
}

const RegisterGame<othello::Othello, Searches::Own> kOthello(standard_othello(),
                                                             othello::bot_protocol());

const othello::RegisterSquareTable kSquareTable([](const std::string& file) {
  return read_number_grid(TextFile(file));
});

}  // namespace

const GameType& default_game() { return find_game(othello::Othello::kName); }

}  // namespace roundrobin
