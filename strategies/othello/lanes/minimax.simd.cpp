#include <algorithm>

#include "strategies/othello/lanes/frontier.hpp"
#include "strategies/othello/lanes/search.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH
namespace {

/// The twin of textbook::Minimax.
template <Evaluation E>
class Minimax {
 public:
  Minimax(E evaluate, Convention convention)
      : evaluate_(std::move(evaluate)), convention_(convention) {}

  /// The value of the position when both sides play their best for `depth` plies.
  Score value(Position position, Depth depth) {
    if (depth == 0) return leaf(horizon_value(position, evaluate_, convention_));
    throw_if_stopped();
    Bitboard moves = legal_moves(position);
    if (moves == 0) {
      if (!has_move(position.passed())) return leaf(final_value(position));
      return -value(position.passed(), depth - pass_cost(convention_));
    }
    Score best = depth == 2 || depth == 3 ? take_moves_in_lanes(position, moves, depth) : kBelowAll;
    for (const Square move : Squares(moves)) {
      best = std::max(best, move_value(position, move, depth));
    }
    return best;
  }

  /// The first of the moves with the best value.
  Decision<Othello> best_move(Position position, const MoveList& moves, Depth depth) {
    textbook::BestMove<View> best;
    for (const Square move : moves) {
      const Score found = move_value(position, move, depth);
      if (found > best.value) best = {.move = move, .value = found};
    }
    return {.move = best.move, .boards = boards_, .value = best.value};
  }

  /// The moves from a1 to h8: no order would save minimax any work.
  static MoveList ordered(Position /*position*/, Bitboard moves, Depth /*depth*/) {
    return MoveList(moves);
  }

  [[nodiscard]] Boards boards() const { return boards_; }
  [[nodiscard]] Effort effort() const { return effort_; }

 private:
  Score leaf(Score value) {
    ++effort_.evaluations;
    return value;
  }

  /// The value of a move to the side that makes it.
  Score move_value(Position position, Square move, Depth depth) {
    ++boards_;
    return -value(after(position, move), depth - 1);
  }

  /// The best value of the moves that lanes can search, which it takes out of `moves`.
  /// Only a shortcut: the loop in `value` would find the same value from the same boards.
  Score take_moves_in_lanes(Position position, Bitboard& moves, Depth depth) {
    if constexpr (LaneEvaluation<E>) {
      const Frontier frontier = depth == 2
                                    ? search_two_plies(position, moves, evaluate_, convention_)
                                    : search_three_plies(position, moves, evaluate_, convention_);
      boards_ += frontier.boards;
      effort_.evaluations += frontier.leaves;
      moves = frontier.left_over;
      return frontier.best;
    }
    return kBelowAll;
  }

  E evaluate_;
  Convention convention_;
  Boards boards_ = 0;
  Effort effort_;
};

}  // namespace
ROUNDROBIN_END_PATH

template <CodePath Path>
Player<Othello> minimax_on(const SearchOptions& options) {
  return make_searcher<Minimax>(options);
}

template Player<Othello> minimax_on<ROUNDROBIN_THIS_PATH>(const SearchOptions&);

}  // namespace roundrobin::othello
