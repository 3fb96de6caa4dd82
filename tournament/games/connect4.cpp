#include "engine/connect4/board.hpp"
#include "strategies/connect4/solver.hpp"
#include "tournament/register_game.hpp"

namespace roundrobin::connect4 {
namespace {

using Connect4 = BoardGame<Board>;

void adapt_to_rules(const Options& rules, GameDefaults& defaults) {
  const Board start(rules);
  // Four moves, or as many fewer as leave most games open.
  defaults.openings =
      fmt::format("random:{}", std::min({4, start.remaining() / 4, start.shape().line}));
  if (start.shape().is_small()) return;
  defaults.solver.within_an_hour = 28;
  defaults.solver.within_a_lifetime = 45;
  defaults.solver.most_judged = 22;
}

Solution<Column> solve(const Board& board, const SolveTerms& terms) {
  const Shape& shape = board.shape();
  if (!shape.is_small()) return textbook::solve_plainly<Connect4>(board, terms);
  const auto [score, column, boards] =
      solve_small({.columns = shape.columns,
                   .rows = shape.rows,
                   .own = static_cast<std::uint64_t>(board.own()),
                   .all = static_cast<std::uint64_t>(board.own() | board.other())},
                  terms);
  return {.score = score, .move = static_cast<Column>(column), .boards = boards};
}

const RegisterGame<Connect4> kConnect4({.adviser = "alphabeta:depth=7,order=static",
                                        .seat_names = {"red", "yellow"},
                                        .board_marks = "0123456789",
                                        .adapt = adapt_to_rules,
                                        .solver = {.read = textbook::read_problem<Connect4, solve>,
                                                   .remaining = "empty cells",
                                                   .remaining_field = "empties",
                                                   .within_an_hour = 44,
                                                   .within_a_lifetime = 60,
                                                   .most_judged = 38},
                                        .lists = {.entry_in = without_score},
                                        .gives_way = true});

}  // namespace
}  // namespace roundrobin::connect4
