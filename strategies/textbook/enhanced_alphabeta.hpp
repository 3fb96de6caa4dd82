#pragma once

#include "strategies/textbook/budget.hpp"
#include "strategies/textbook/move_order.hpp"
#include "strategies/textbook/negascout.hpp"
#include "strategies/textbook/transposition_table.hpp"

namespace roundrobin::textbook {

/// The search of alphabeta.hpp, which is the one to read first, with a place for each technique:
/// the table in `value`, the move order and the budget in `best_move`, and NegaScout in `try_move`.
/// None of them changes the value, and with all of them off it makes the very same boards.
template <Searchable State>
class EnhancedAlphaBeta {
 public:
  using Move = typename State::Move;
  using Moves = std::span<Candidate<State>>;
  using Best = BestCandidate<State>;

  /// The tree, if there is one, gets a record of every step.
  EnhancedAlphaBeta(const Knowledge<State>& game, const Techniques& use, Budget budget = {},
                    SearchTree* tree = nullptr)
      : game_(game),
        scouts_(use.method == Method::NegaScout),
        order_(game, use.order, use.depth),
        budget_(budget),
        tree_(tree),
        lists_(static_cast<std::size_t>(use.depth) + 1) {
    if (use.table > 0) table_.emplace(budget.usable(use.table));
  }

  /// Returns the position's minimax value, if that lies between alpha and beta, or else a bound.
  Score value(const State& state, Depth depth, Score alpha, Score beta) {
    const bool is_over = state.moves().size() == 0;
    if (is_over || depth == 0) {
      ++work.evaluations;
      guesses += Boards{!is_over};
      return is_over ? final_value(state) : game_.evaluate(state);
    }
    auto& moves = lists_[static_cast<std::size_t>(depth)];
    list_candidates(state, moves);
    if (!table_) return best_move(state, moves, 0, depth, alpha, beta).value;

    TranspositionTable& table = *table_;
    const PositionKey key = game_.key(state);
    const TranspositionTable::Entry* const known = table.find(key);
    if (const auto answer = known != nullptr ? known->answer(depth, alpha, beta) : std::nullopt) {
      guesses += Boards{known->is_guess};
      if (tree_ != nullptr) tree_->current().is_recalled = true;
      return *answer;
    }
    const bool has_hint = known != nullptr && known->has_best;
    if (has_hint) put_first<State>(known->best, moves);
    const Boards guesses_before = guesses;
    const Best best = best_move(state, moves, has_hint ? 1 : 0, depth, alpha, beta);
    table.store(key, depth, {alpha, beta}, best.value, best.index).is_guess |=
        guesses > guesses_before;
    return best.value;
  }

  /// Returns the first of the best moves, among those up to the cutoff. The first `settled` moves
  /// are tried as they stand, and the rest are sorted only if those cause no cutoff.
  Best best_move(const State& state, Moves moves, std::size_t settled, Depth depth, Score alpha,
                 Score beta) {
    throw_if_stopped();
    Best best;
    for (std::size_t at = 0; at < moves.size(); ++at) {
      if (at == settled) sort(state, moves.subspan(at), depth);
      if (at < settled || !order_.makes_children(depth)) budget_.pay_for_board(work);
      const Score found = try_move(state, moves[at].move, at == 0, depth, alpha, beta);
      if (found > best.value) best = {{.move = moves[at].move, .value = found}, moves[at].index};
      if (found >= beta) {
        ++work.cutoffs;
        order_.note_cutoff(best.move, depth);
        if (tree_ != nullptr) record_pruned(state, moves.subspan(at + 1));
        break;
      }
      alpha = std::max(alpha, found);
    }
    return best;
  }

  Work work{};
  /// The unfinished positions that were given a value. Without any, the game is solved.
  Boards guesses = 0;

 private:
  /// A child that is made for sorting counts here, and not again.
  void sort(const State& state, Moves moves, Depth depth) {
    for (std::size_t made = 0; order_.makes_children(depth) && made < moves.size(); ++made)
      budget_.pay_for_board(work);
    order_.sort(state, moves, depth);
  }

  /// Returns the value of a move, for the seat that makes it.
  Score try_move(const State& state, const Move& move, bool is_first, Depth depth, Score alpha,
                 Score beta) {
    const State child = state.after(move);
    const bool moves_again = child.to_move() == state.to_move();
    const auto search = [&](Score low, Score high) {
      const Window window = moves_again ? Window{low, high} : Window{low, high}.negated();
      if (tree_ != nullptr) record_entry(state, move, child, depth - 1, window);
      const Score found = value(child, depth - 1, window.alpha, window.beta);
      if (tree_ != nullptr) tree_->leave(found);
      return moves_again ? found : -found;
    };
    // A leaf costs the same with any window.
    return scouts_ && !is_first && depth > 1 ? scout(search, alpha, beta) : search(alpha, beta);
  }

  void record_entry(const State& state, const Move& move, const State& child, Depth depth,
                    Window window) {
    tree_->enter({.move = game_.move_text(state, move),
                  .seat = seat_to_move(child),
                  .depth = depth,
                  .window = window,
                  .is_over = child.moves().size() == 0});
  }

  void record_pruned(const State& state, Moves moves) {
    for (const Candidate<State>& each : moves)
      tree_->current().pruned.push_back(game_.move_text(state, each.move));
  }

  const Knowledge<State>& game_;
  bool scouts_;
  MoveOrder<State> order_;
  std::optional<TranspositionTable> table_;
  Budget budget_;
  SearchTree* tree_;
  /// By depth, so that no position has to allocate its list of moves.
  std::vector<std::vector<Candidate<State>>> lists_;
};

}  // namespace roundrobin::textbook
