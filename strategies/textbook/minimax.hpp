#pragma once

#include "strategies/textbook/search.hpp"

namespace roundrobin::textbook {

/// Minimax looks at every line of play to a fixed depth, and takes each seat to choose what is best
/// for itself. A value is always for the seat to move, so what is good for the opponent is negated.
template <Searchable State>
struct Minimax {
  /// Returns the value of the position when both seats play their best for `depth` plies.
  Score value(const State& state, Depth depth) {
    const auto moves = state.moves();
    const bool is_over = moves.size() == 0;
    if (is_over || depth == 0) {
      ++work.evaluations;
      return is_over ? final_value(state) : evaluate(state);
    }
    return best_move(state, moves, depth).value;
  }

  /// Returns the first of the moves that have the best value.
  BestMove<State> best_move(const State& state, const auto& moves, Depth depth) {
    throw_if_stopped();
    BestMove<State> best;
    for (const auto& move : moves) {
      const State child = state.after(move);
      ++work.boards;
      const bool moves_again = child.to_move() == state.to_move();
      const Score found = moves_again ? value(child, depth - 1) : -value(child, depth - 1);
      if (found > best.value) best = {.move = move, .value = found};
    }
    return best;
  }

  Evaluate<State> evaluate;
  Work work{};
};

}  // namespace roundrobin::textbook
