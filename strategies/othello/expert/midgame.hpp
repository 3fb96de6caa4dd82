#pragma once

#include "strategies/othello/expert/budget.hpp"
#include "strategies/othello/expert/children.hpp"
#include "strategies/othello/expert/last_squares.hpp"
#include "strategies/othello/expert/table.hpp"
#include "strategies/othello/weights.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// Estimates the final margin of the side to move, with kUnit to a disc.
template <class E>
concept MarginEstimate = requires(const E& evaluate, Position position) {
  { evaluate(position) } -> std::same_as<Score>;
  { E::kUnit } -> std::convertible_to<Score>;
};

/// Principal-variation search: once one move has a value, each other is only asked whether it is
/// better, which a null window answers cheaply. Nothing is pruned on a guess, so the value is
/// minimax's. Only the solver, asking after the deepening, can meet deeper entries in the table.
template <MarginEstimate Evaluate>
class Midgame {
 public:
  static constexpr Score kUnit = Evaluate::kUnit;
  static constexpr Score kBeyond = (kSquares * kUnit) + 1;

  Midgame(Evaluate evaluate, TranspositionTable& table, Budget& budget)
      : evaluate_(evaluate), table_(table), budget_(budget) {}

  /// Replaces the result with this depth's. If the budget ends it early, the result is still
  /// the best known.
  void improve(Position position, Depth depth, SearchResult& best) {
    Children children = ordered(position, legal_moves(position), bit(best.move));
    budget_.boards += static_cast<Boards>(children.size());
    for (int tried = 0; tried < children.size(); ++tried) {
      const int child = children.take();
      const Square move = children.move(child);
      // An earlier square wins a tie.
      const Score alpha = tried == 0 ? -kBeyond : best.value - (move < best.move ? 1 : 0);
      const Score found = move_value(children.position(child), depth, alpha, kBeyond, tried == 0);
      if (found > alpha) best = {.move = move, .value = found};
    }
  }

  /// The minimax value if that lies between alpha and beta; otherwise a bound on it.
  Score value(Position position, Depth depth, Score alpha, Score beta) {
    if (depth == 0 && has_move(position)) return evaluate_(position);
    const Bitboard moves = legal_moves(position);
    if (moves == 0) {
      if (!has_move(position.passed())) return kUnit * final_margin(position);
      return -value(position.passed(), depth, -beta, -alpha);
    }
    budget_.check();
    return depth == 1 ? last_ply(position, moves, beta)
                      : inner_value(position, moves, depth, alpha, beta);
  }

 private:
  static constexpr Score kFirst = 1 << 16;

  Score last_ply(Position position, Bitboard moves, Score beta) {
    constexpr Bitboard kBesideCorners = 0x42c300000000c342;
    Score best = -kBeyond;
    for (const Bitboard squares : {kCorners, ~(kCorners | kBesideCorners), kBesideCorners}) {
      for (const Square move : Squares(moves & squares)) {
        ++budget_.boards;
        const Position leaf = after(position, move);
        best = std::max(best, has_move(leaf) ? -evaluate_(leaf) : -value(leaf, 0, 0, 0));
        if (best >= beta) return best;
      }
    }
    return best;
  }

  [[gnu::noinline]] Score inner_value(Position position, Bitboard moves, Depth depth, Score alpha,
                                      Score beta) {
    const TranspositionTable::Entry* const known = table_.find(position);
    if (known != nullptr && known->depth >= depth) {
      if (known->lower >= beta || known->lower == known->upper) return known->lower;
      if (known->upper <= alpha) return known->upper;
    }
    Children children = ordered(position, moves, known != nullptr ? bit(known->move) : 0);
    budget_.boards += static_cast<Boards>(children.size());
    Score best = -kBeyond;
    Square choice{};
    for (int tried = 0; tried < children.size() && best < beta; ++tried) {
      const int child = children.take();
      const Score found =
          move_value(children.position(child), depth, std::max(alpha, best), beta, tried == 0);
      if (found <= best) continue;
      best = found;
      choice = children.move(child);
    }
    table_.store(position, depth, alpha, beta, best, choice);
    return best;
  }

  Score move_value(Position child, Depth depth, Score alpha, Score beta, bool is_first) {
    if (!is_first && alpha + 1 < beta) {
      const Score bound = -value(child, depth - 1, -alpha - 1, -alpha);
      if (bound <= alpha || bound >= beta) return bound;
    }
    return -value(child, depth - 1, -beta, -alpha);
  }

  /// The favoured move, then the others by their evaluation and the replies that they leave.
  [[nodiscard, gnu::always_inline]] Children ordered(Position position, Bitboard moves,
                                                     Bitboard favoured) const {
    Children children(position, moves, [=](const LaneChildren& batch) {
      return (batch.squares == favoured ? LaneScores{} + kFirst : 0) -
             (kUnit * freedom(batch.replies));
    });
    for (int child = 0; child < children.size(); ++child)
      children.add_promise(child, -evaluate_(children.position(child)));
    return children;
  }

  Evaluate evaluate_;
  TranspositionTable& table_;
  Budget& budget_;
};

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
