#pragma once

#include "strategies/textbook/root_search.hpp"

namespace roundrobin::textbook {

/// Knuth and Moore (1975) showed what alpha-beta must look at however lucky it is. Along the best
/// line it needs every move. Off that line, it needs one refutation where a seat can refute, and
/// every move where it cannot. With b moves in every position, this *minimal tree* has about twice
/// b^(depth / 2) leaves. This class counts its boards in the real game, where b varies.
///
/// Of several refutations it takes the first by the evaluation, which need not be the cheapest.
template <Searchable State>
class MinimalTree {
 public:
  explicit MinimalTree(const Knowledge<State>& game) : game_(game) {}

  /// Returns the boards that prove the position's value.
  [[nodiscard]] Boards boards(const State& state, Depth depth) const {
    if (depth == 0 || state.moves().size() == 0) return 0;
    const Techniques quick{.method = Method::NegaScout,
                           .depth = depth,
                           .order = Order::Eval,
                           .table = game_.key ? kUsualTable : 0,
                           .deepens = true};
    const auto best = RootSearch<State>(state, game_, quick).best_move();
    // Nothing lies beyond a win or a loss, so one bound proves it.
    if (best.value == kWin) return reaches(state, depth, kWin).boards;
    if (best.value == -kWin) return reaches(state, depth, 1 - kWin).boards;
    Boards sum = 0;
    for (const auto& move : state.moves()) {
      sum += move == best.move ? 1 + boards(state.after(move), depth - 1)
                               : move_reaches(state, move, depth, best.value + 1).boards;
    }
    return sum;
  }

 private:
  /// An answer, and the boards that it rests on.
  struct Proof {
    bool is_yes = false;
    Boards boards = 0;
  };

  /// Is the position's value at least the goal?
  [[nodiscard]] Proof reaches(const State& state, Depth depth, Score goal) const {
    if (state.moves().size() == 0) return {.is_yes = final_value(state) >= goal};
    if (depth == 0) return {.is_yes = game_.evaluate(state) >= goal};
    throw_if_stopped();
    std::vector<Candidate<State>> moves;
    list_candidates(state, moves);
    for (Candidate<State>& each : moves)
      each.rank = depth > 1 ? game_.promise(state, state.after(each.move))
                            : game_.priority(state, each.move);
    sort_by_rank<State>(moves);
    Proof no;
    for (const Candidate<State>& each : moves) {
      const Proof proof = move_reaches(state, each.move, depth, goal);
      if (proof.is_yes) return proof;  // a lucky search would have tried nothing else
      no.boards += proof.boards;
    }
    return no;
  }

  [[nodiscard]] Proof move_reaches(const State& state, const typename State::Move& move,
                                   Depth depth, Score goal) const {
    const State child = state.after(move);
    const bool moves_again = child.to_move() == state.to_move();
    const Proof proof = reaches(child, depth - 1, moves_again ? goal : 1 - goal);
    return {.is_yes = proof.is_yes == moves_again, .boards = 1 + proof.boards};
  }

  const Knowledge<State>& game_;
};

}  // namespace roundrobin::textbook
