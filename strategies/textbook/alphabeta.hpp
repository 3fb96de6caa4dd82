#pragma once

#include <algorithm>

#include "strategies/textbook/search.hpp"

namespace roundrobin::textbook {

/// Alpha-beta finds the value and the move that minimax would, without looking at lines that cannot
/// matter. A value is always for the seat to move, from -kWin for a loss to kWin for a win. The
/// search carries two of them:
///
///   alpha   what the seat to move is already sure of, by a move here or earlier in the line;
///   beta    what the opponent can hold it to, by choosing differently earlier in the line.
///
/// Once a move reaches beta, the opponent will not let the game come here. How much better the
/// other moves might be is then of no interest, so they are never tried: a *cutoff*.
///
/// A player calls `best_move` on the position in front of it. Alpha then starts below every value,
/// so that even a losing move is chosen, and beta at a win, since nothing could be better.
template <Searchable State>
struct AlphaBeta {
  /// Returns the position's minimax value at `depth` plies, if that lies between alpha and beta.
  /// Otherwise returns a value at most alpha, or at least beta, on the same side as the true one.
  Score value(const State& state, Depth depth, Score alpha = kBelowAll, Score beta = kWin) {
    const auto moves = state.moves();
    const bool is_over = moves.size() == 0;  // a forced pass happens inside `after`
    if (is_over || depth == 0) {
      ++work.evaluations;
      return is_over ? final_value(state) : evaluate(state);
    }
    return best_move(state, moves, depth, alpha, beta).value;
  }

  /// Returns the first of the best moves, among those up to the cutoff.
  BestMove<State> best_move(const State& state, const auto& moves, Depth depth,
                            Score alpha = kBelowAll, Score beta = kWin) {
    throw_if_stopped();    // by Ctrl-C, say
    BestMove<State> best;  // whose value starts at kBelowAll
    for (const auto& move : moves) {
      const State child = state.after(move);
      ++work.boards;
      // For a seat that moves again, nothing changes. The opponent sees every value negated, so our
      // floor is its ceiling, and our ceiling its floor.
      const bool moves_again = child.to_move() == state.to_move();
      const Score found = moves_again ? value(child, depth - 1, alpha, beta)
                                      : -value(child, depth - 1, -beta, -alpha);
      if (found > best.value) best = {.move = move, .value = found};
      if (found >= beta) {
        ++work.cutoffs;
        break;
      }
      alpha = std::max(alpha, found);
    }
    return best;
  }

  /// Guesses the value of an unfinished position, for the seat to move.
  Evaluate<State> evaluate;
  /// Only counted, for the tables.
  Work work{};
};

}  // namespace roundrobin::textbook
