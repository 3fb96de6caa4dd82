#include "engine/connect4/board.hpp"
#include "strategies/connect4/solver.hpp"
#include "tournament/register_game.hpp"

namespace roundrobin::connect4 {
namespace {

using Connect4 = BoardGame<Board>;

/// Four moves, or as many fewer as leave most games open.
std::string usual_openings(const Options& rules) {
  const Board start(rules);
  return fmt::format("random:{}", std::min({4, start.remaining() / 4, start.shape().line}));
}

Solution<Column> solve(const Board& board, const SolveTerms& terms) {
  const Shape& shape = board.shape();
  if (shape.line != 4 || !shape.fits_a_word())
    return textbook::solve_plainly<Connect4>(board, terms);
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
                                        .openings_under = usual_openings,
                                        .solver = {.read = textbook::read_problem<Connect4, solve>,
                                                   .remaining = "empty cells",
                                                   .remaining_field = "empties",
                                                   .within_an_hour = 44,
                                                   .within_a_lifetime = 60,
                                                   .most_judged = 38},
                                        .lists_scores = true,
                                        .gives_way = true});

}  // namespace
}  // namespace roundrobin::connect4
