#include <algorithm>
#include <array>

#include "strategies/othello/lanes/frontier.hpp"
#include "strategies/othello/lanes/ordering.hpp"
#include "strategies/othello/lanes/search.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH
namespace {

/// The twin of textbook::AlphaBeta, with the orderings and the second convention besides.
template <Evaluation E>
class AlphaBeta {
 public:
  AlphaBeta(E evaluate, Convention convention, Order order)
      : evaluate_(std::move(evaluate)), convention_(convention), order_(order) {}

  /// The position's minimax value if that lies between alpha and beta; otherwise a bound on it.
  [[gnu::always_inline]] Score value(Position position, Depth depth, Score alpha = kBelowAll,
                                     Score beta = kWin) {
    if (depth == 0) return leaf(horizon_value(position, evaluate_, convention_));
    return inner_value(position, depth, alpha, beta);
  }

  /// The first of the moves with the best value.
  Decision<Othello> best_move(Position position, const MoveList& moves, Depth depth) {
    const Best best = try_moves(position, moves, depth, kBelowAll, kWin);
    return {.move = best.move, .boards = boards_, .value = best.value};
  }

  /// The moves in the order in which to try them.
  MoveList ordered(Position position, Bitboard moves, Depth depth) {
    if (order_ == Order::None) return MoveList(moves);
    if (order_ == Order::Killer) return by_square_weight(moves, bit(killer(depth)));
    // Sorting the last ply by evaluation would make every leaf, which is what cuts avoid.
    if (order_ == Order::Static || depth == 1) return by_square_weight(moves);
    boards_ += static_cast<Boards>(count(moves));
    return by_evaluation(position, moves, evaluate_);
  }

  [[nodiscard]] Boards boards() const { return boards_; }
  [[nodiscard]] Effort effort() const { return effort_; }

 private:
  using Best = textbook::BestMove<View>;

  Score leaf(Score value) {
    ++effort_.evaluations;
    return value;
  }

  Score inner_value(Position position, Depth depth, Score alpha, Score beta) {
    if (depth > 2) throw_if_stopped();
    const Bitboard moves = legal_moves(position);
    if (moves == 0) {
      if (!has_move(position.passed())) return leaf(final_value(position));
      return -value(position.passed(), depth - pass_cost(convention_), -beta, -alpha);
    }
    if (order_ != Order::None) return ordered_value(position, moves, depth, alpha, beta);
    if constexpr (LaneEvaluation<E>) {
      // Only a shortcut: try_moves would find the same value from the same boards.
      if (depth == 1) return value_in_lanes(position, moves, beta);
    }
    return try_moves(position, Squares(moves), depth, alpha, beta).value;
  }

  [[gnu::always_inline]] Score value_in_lanes(Position position, Bitboard moves, Score beta) {
    Boards leaves = 0;
    const Score found = search_last_ply(position, moves, beta, evaluate_, convention_, leaves);
    boards_ += leaves;
    effort_.evaluations += leaves;
    effort_.cutoffs += Boards{found >= beta};
    return found;
  }

  /// The best move up to the first that reaches beta.
  template <class Moves>
    requires std::same_as<Moves, Squares> || std::same_as<Moves, MoveList>
  [[gnu::always_inline]] Best try_moves(Position position, const Moves& moves, Depth depth,
                                        Score alpha, Score beta) {
    Best best;
    for (const Square move : moves) {
      if (!were_made(moves)) ++boards_;  // a child made for sorting counts once
      const Score found =
          -value(after(position, move), depth - 1, -beta, -std::max(alpha, best.value));
      if (found > best.value) best = {.move = move, .value = found};
      if (best.value >= beta) break;
    }
    effort_.cutoffs += Boards{best.value >= beta};
    return best;
  }

  [[gnu::noinline]] Score ordered_value(Position position, Bitboard moves, Depth depth, Score alpha,
                                        Score beta) {
    const Best best = try_moves(position, ordered(position, moves, depth), depth, alpha, beta);
    if (best.value >= beta) killer(depth) = best.move;
    return best.value;
  }

  /// The move that last cut a search short at this depth, and is likely to again.
  Square& killer(Depth depth) { return killers_[static_cast<std::size_t>(depth)]; }

  E evaluate_;
  Convention convention_;
  Order order_;
  Boards boards_ = 0;
  Effort effort_;
  std::array<Square, kSquares> killers_{};
};

/// An evaluation that code of any path can call.
template <Evaluation E>
struct OutOfLine {
  [[gnu::noinline]] Score operator()(Position position) const { return evaluate(position); }

  E evaluate;
};

}  // namespace
ROUNDROBIN_END_PATH

template <CodePath Path>
textbook::Evaluate<Position> evaluation_on(const SearchOptions& options) {
  return with_evaluation(options, []<Evaluation E>(const E& evaluate) {
    return textbook::Evaluate<Position>(OutOfLine<E>{evaluate});
  });
}

template <CodePath Path>
Player<Othello> alphabeta_on(const SearchOptions& options, Order order) {
  return make_searcher<AlphaBeta>(options, order);
}

template textbook::Evaluate<Position> evaluation_on<ROUNDROBIN_THIS_PATH>(const SearchOptions&);
template Player<Othello> alphabeta_on<ROUNDROBIN_THIS_PATH>(const SearchOptions&, Order);

}  // namespace roundrobin::othello
