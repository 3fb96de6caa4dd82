#include "strategies/othello/expert/problems.hpp"

#include "engine/othello/kernels/kernels.hpp"
#include "engine/othello/notation.hpp"
#include "engine/othello/othello.hpp"
#include "strategies/othello/champion/solver.hpp"

namespace roundrobin::othello {
namespace {

constexpr int kShallowestPart = 7;
constexpr int kMostPliesSplit = 4;

void split_tree(Position position, int depth, int plies, Subtrees& parts) {
  const Bitboard moves = position.legal_moves();
  if (plies == 0 || depth <= kShallowestPart || moves == 0) {
    parts.emplace_back([=] { return depth == 0 ? 1 : kernels().perft(position, depth); });
    return;
  }
  for (const Square move : Squares(moves))
    split_tree(position.after(move), depth - 1, plies - 1, parts);
}

}  // namespace

Problem read_problem(const Options& rules, std::string_view line) {
  const View view = Othello::read_view(rules, line);
  const auto solve_it = [view](const SolveTerms& terms) -> Solution<std::string> {
    const SearchResult found = solve_together(view.position, terms);
    return {.score = found.value,
            .move = view.legal == 0 ? "" : to_text(found.move),
            .boards = found.boards};
  };
  return {.position = position_text(view),
          .seat = view.to_move(),
          .prospect = Othello::prospect(view),
          .moves = view.moves().size(),
          .remaining = view.remaining(),
          .solve = solve_it};
}

Subtrees subtrees(const Options& rules, std::string_view position, int depth) {
  Subtrees parts;
  split_tree(Othello::read_view(rules, position).position, depth, kMostPliesSplit, parts);
  return parts;
}

}  // namespace roundrobin::othello
