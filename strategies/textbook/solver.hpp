#pragma once

#include "strategies/textbook/move_order.hpp"
#include "strategies/textbook/mtdf.hpp"
#include "strategies/textbook/transposition_table.hpp"

namespace roundrobin::textbook {

/// Its points are won one by one and kept, so what is still to come depends only on the rest of the
/// position. `evaluate` is the lead so far, and `remaining` the points still at stake.
template <class State>
concept BanksPoints = HasRemainder<State> && requires(const State state) {
  { state.without_banked() } -> std::same_as<State>;
};

/// The score of a finished game for the seat to move: its own `margin`, or else its lead.
template <Searchable State>
Score final_margin(const State& state) {
  if constexpr (requires { state.margin(); }) return state.margin();
  const TwoScores scores = merits(state);
  return scores[seat_to_move(state)] - scores[1 - seat_to_move(state)];
}

/// Finds the score under perfect play, by MTD(f) to the end of the game.
template <Searchable State>
class PlainSolver {
 public:
  PlainSolver(const Knowledge<State>& game, const SolveTerms& terms)
      : game_(game), terms_(terms), table_(terms.table) {}

  /// The seat to move must have a move.
  Solution<typename State::Move> solve(const State& state) {
    const Best best =
        mtdf([&](Score /*alpha*/, Score beta) { return best_move(state, beta, std::nullopt); }, 0);
    return {.score = best.value, .move = best.move, .boards = boards_};
  }

 private:
  using Best = BestCandidate<State>;

  /// Returns a lower bound on the score if that reaches the goal, and otherwise an upper bound.
  Score bound(const State& state, Score goal) {
    if (state.moves().size() == 0) return final_margin(state);
    if constexpr (BanksPoints<State>) {
      const Score banked = state.evaluate();
      const Score at_stake = state.remaining();
      if (banked + at_stake < goal) return banked + at_stake;
      if (banked - at_stake >= goal) return banked - at_stake;
      return banked + remembered_bound(state.without_banked(), goal - banked);
    }
    return remembered_bound(state, goal);
  }

  Score remembered_bound(const State& state, Score goal) {
    if (!game_.key) return best_move(state, goal, std::nullopt).value;
    const PositionKey key = game_.key(state);
    std::optional<std::uint32_t> hint;
    if (const TranspositionTable::Entry* const known = table_.find(key)) {
      if (const auto answer = known->answer(0, goal - 1, goal)) return *answer;
      if (known->has_best) hint = known->best;
    }
    const Best best = best_move(state, goal, hint);
    table_.store(key, 0, {goal - 1, goal}, best.value, best.index);
    return best.value;
  }

  Best best_move(const State& state, Score goal, std::optional<std::uint32_t> hint) {
    throw_if_stopped();
    std::vector<Candidate<State>> moves;
    moves.reserve(state.moves().size());
    list_candidates(state, moves);
    for (Candidate<State>& each : moves)
      each.rank = each.index == hint ? kWin : rank(state, each.move);
    sort_by_rank<State>(moves);
    Best best;
    for (const Candidate<State>& each : moves) {
      const State child = state.after(each.move);
      count_board();
      const Score found =
          child.to_move() == state.to_move() ? bound(child, goal) : -bound(child, 1 - goal);
      if (found > best.value) best = {{.move = each.move, .value = found}, each.index};
      if (found >= goal) break;
    }
    return best;
  }

  [[nodiscard]] Score rank(const State& state, const typename State::Move& move) const {
    // Where seats run out of moves, the fewer replies a move leaves, the sooner its line ends.
    if constexpr (HasPasses<State>) return -static_cast<Score>(state.after(move).moves().size());
    return game_.priority(state, move);
  }

  void count_board() {
    constexpr Boards kBetweenReports = 1 << 16;
    if (++boards_ % kBetweenReports == 0 && terms_.progress) terms_.progress(kBetweenReports);
  }

  const Knowledge<State>& game_;
  const SolveTerms& terms_;
  TranspositionTable table_;
  Boards boards_ = 0;
};

}  // namespace roundrobin::textbook
