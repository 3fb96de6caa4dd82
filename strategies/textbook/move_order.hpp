#pragma once

#include <limits>
#include <span>
#include <vector>

#include "strategies/textbook/declarations.hpp"
#include "strategies/textbook/knowledge.hpp"

namespace roundrobin::textbook {

/// A move that waits to be tried.
template <Searchable State>
struct Candidate {
  typename State::Move move{};
  /// Its place in the natural order.
  std::uint32_t index = 0;
  Score rank = 0;
};

template <Searchable State>
struct BestCandidate : BestMove<State> {
  std::uint32_t index = 0;
};

/// Fills the list with the position's moves, in their natural order.
template <Searchable State>
void list_candidates(const State& state, std::vector<Candidate<State>>& list) {
  list.clear();
  for (const auto& move : state.moves())
    list.push_back({.move = move, .index = static_cast<std::uint32_t>(list.size())});
}

/// Puts the highest rank first. Equal moves keep their order, and short lists suit insertion.
template <Searchable State>
void sort_by_rank(std::span<Candidate<State>> moves) {
  for (std::size_t next = 1; next < moves.size(); ++next) {
    for (std::size_t at = next; at > 0 && moves[at - 1].rank < moves[at].rank; --at)
      std::swap(moves[at - 1], moves[at]);
  }
}

/// Moves the one with this index to the front, if it is there.
template <Searchable State>
void put_first(std::uint32_t index, std::span<Candidate<State>> moves) {
  for (Candidate<State>& each : moves) each.rank = each.index == index ? 1 : 0;
  sort_by_rank(moves);
}

/// The sooner alpha-beta meets a good move, the more of the others it cuts off. These are three
/// ways to guess which move that is:
///
///   static   by the move alone, such as a corner before an edge;
///   killer   first the move that last caused a cutoff at this depth, since a refutation of one
///            move often refutes its siblings too, and then as static;
///   eval     by the evaluation of each child, which is the best guess, but makes every child.
template <Searchable State>
class MoveOrder {
 public:
  MoveOrder(const Knowledge<State>& game, Order order, Depth deepest)
      : game_(game), order_(order), killers_(static_cast<std::size_t>(deepest) + 1) {}

  /// Whether `sort` makes the children. On the last ply they are the leaves that cutoffs avoid.
  [[nodiscard]] bool makes_children(Depth depth) const {
    return order_ == Order::Eval && depth > 1;
  }

  void sort(const State& state, std::span<Candidate<State>> moves, Depth depth) const {
    if (order_ == Order::None) return;
    for (Candidate<State>& each : moves) each.rank = rank(state, each.move, depth);
    sort_by_rank(moves);
  }

  void note_cutoff(const typename State::Move& move, Depth depth) {
    if (order_ == Order::Killer) killers_[static_cast<std::size_t>(depth)] = move;
  }

 private:
  [[nodiscard]] Score rank(const State& state, const typename State::Move& move,
                           Depth depth) const {
    if (makes_children(depth)) return game_.promise(state, state.after(move));
    if (killers_[static_cast<std::size_t>(depth)] == move) return std::numeric_limits<Score>::max();
    return game_.priority(state, move);
  }

  const Knowledge<State>& game_;
  Order order_;
  /// By depth.
  std::vector<std::optional<typename State::Move>> killers_;
};

}  // namespace roundrobin::textbook
