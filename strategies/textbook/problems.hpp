#pragma once

// What `solve` and `perft` ask of a game, made from its position.

#include "strategies/core/solver.hpp"
#include "strategies/textbook/solver.hpp"

namespace roundrobin::textbook {

/// Solves a position in which the seat to move has a move.
template <SearchableGame G>
using SolveFunction = Solution<typename G::Move> (*)(const StateOf<G>&, const SolveTerms&);

template <SearchableGame G>
Solution<typename G::Move> solve_plainly(const StateOf<G>& state, const SolveTerms& terms) {
  return PlainSolver<StateOf<G>>(knowledge_of<G>(nullptr), terms).solve(state);
}

/// What GameSolver::read asks for.
template <SearchableGame G, SolveFunction<G> Solve = solve_plainly<G>>
Problem read_problem(const Options& rules, std::string_view line) {
  using State = StateOf<G>;
  const typename G::View view = G::read_view(rules, line);
  const State& state = view;
  Problem problem{.position = G::view_text(view),
                  .seat = seat_to_move(state),
                  .prospect = state.moves().size() > 0 ? Prospect::Choice : Prospect::Over,
                  .moves = state.moves().size()};
  if constexpr (HasForcedTurns<G>) problem.prospect = G::prospect(view);
  if constexpr (HasRemainder<State>) problem.remaining = state.remaining();
  problem.solve = [view](const SolveTerms& terms) -> Solution<std::string> {
    if constexpr (HasPasses<State>) {
      if (view.must_pass()) {
        const auto passed = Solve(view.passed(), terms);
        return {.score = -passed.score, .boards = passed.boards};
      }
    }
    if (view.moves().size() == 0) return {.score = final_margin<State>(view)};
    const auto [score, move, boards] = Solve(view, terms);
    return {.score = score, .move = G::move_text(view, move), .boards = boards};
  };
  return problem;
}

/// Shows `visit` each position one move on, with the plies left there. A forced pass is a ply.
template <Searchable State, std::invocable<const State&, Depth> Visitor>
void for_each_child(const State& state, Depth depth, const Visitor& visit) {
  for (const auto& move : state.moves()) {
    const State child = state.after(move);
    const bool was_passed_to = HasPasses<State> && child.to_move() == state.to_move();
    visit(child, depth - (was_passed_to ? 2 : 1));
  }
}

/// A game that ends early is one leaf.
template <Searchable State>
std::uint64_t count_leaves(const State& state, Depth depth) {
  const std::uint64_t moves = state.moves().size();
  if (depth <= 0 || moves == 0) return 1;
  if (depth == 1) return moves;
  std::uint64_t leaves = 0;
  for_each_child(state, depth,
                 [&](const State& child, Depth left) { leaves += count_leaves(child, left); });
  return leaves;
}

template <Searchable State>
void split_tree(const State& state, Depth depth, Subtrees& parts, int plies = 2) {
  if (plies == 0 || depth <= 2 || state.moves().size() == 0) {
    parts.emplace_back([=] { return count_leaves(state, depth); });
    return;
  }
  for_each_child(state, depth, [&](const State& child, Depth left) {
    split_tree(child, left, parts, plies - 1);
  });
}

/// A Perft.
template <SearchableGame G>
Subtrees subtrees(const Options& rules, std::string_view position, Depth depth) {
  StateOf<G> root = position.empty() ? G(rules, "").view() : G::read_view(rules, position);
  if constexpr (HasPasses<StateOf<G>>) {
    if (root.must_pass()) {
      root = root.passed();
      --depth;
    }
  }
  Subtrees parts;
  split_tree(root, depth, parts);
  return parts;
}

}  // namespace roundrobin::textbook
