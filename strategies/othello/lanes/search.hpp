#pragma once

// What every fixed-depth search shares: the value of a leaf, and the way from a search to a Player.

#include "engine/othello/othello.hpp"
#include "strategies/othello/lanes/evaluations.hpp"
#include "strategies/othello/lanes/move_list.hpp"
#include "strategies/othello/lanes/twins.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// The value of a finished game to the side to move.
inline Score final_value(Position position) {
  const Score lead = Discs{}(position);
  if (lead == 0) return 0;
  return lead > 0 ? kWin : -kWin;
}

/// The depth that a forced pass uses up.
constexpr Depth pass_cost(Convention convention) { return convention == Convention::Paip ? 1 : 0; }

/// The value of a position where the search stops.
template <Evaluation E>
[[gnu::always_inline]] inline Score horizon_value(Position position, const E& evaluate,
                                                  Convention convention) {
  if (convention == Convention::Paip || has_move(position)) return evaluate(position);
  return has_move(position.passed()) ? -evaluate(position.passed()) : final_value(position);
}

/// The search of one decision.
template <class S>
concept Search = requires(S search, Position position, MoveList moves, Depth depth) {
  { search.value(position, depth) } -> std::same_as<Score>;
  { search.ordered(position, Bitboard{}, depth) } -> std::same_as<MoveList>;
  { search.best_move(position, moves, depth) } -> std::same_as<Decision<Othello>>;
  { search.boards() } -> std::same_as<Boards>;
  { search.effort() } -> std::same_as<Effort>;
};

/// Starts each decision from a fresh copy of a search.
template <Search S>
struct Searcher {
  Decision<Othello> operator()(const View& view, Turn& turn) const {
    S search = fresh;
    MoveList moves = ties == Ties::First ? search.ordered(view.position, view.legal, depth)
                                         : MoveList(view.legal);
    // The first best of a shuffled list is uniform over the best, and costs no extra search.
    if (ties == Ties::Random) turn.random.shuffle(moves);
    const Decision<Othello> decision = search.best_move(view.position, moves, depth);
    turn.effort = search.effort();
    return decision;
  }

  Appraisal<Othello> operator()(const View& view) const {
    S search = fresh;
    Appraisal<Othello> appraisal{.value = search.value(view.position, depth)};
    appraisal.boards = search.boards();
    for (const Square move : Squares(view.legal)) {
      if (-search.value(after(view.position, move), depth - 1) == appraisal.value) {
        appraisal.best.push_back(move);
      }
    }
    return appraisal;
  }

  S fresh;
  Depth depth;
  Ties ties;
};

/// Gives `use` the evaluation that the options name.
template <std::invocable<Discs> Use>
auto with_evaluation(const SearchOptions& options, const Use& use) {
  switch (options.evaluation) {
    case EvaluationKind::Weighted: return use(Weighted{});
    case EvaluationKind::Discs: return use(Discs{});
    case EvaluationKind::Modified: return use(Modified{});
    case EvaluationKind::Mobility: return use(Mobility{});
    case EvaluationKind::Registered: break;
  }
  return use(Registered{options.registered});
}

/// A player that runs the search `S` with that evaluation.
template <template <Evaluation> class S, std::copyable... Extra>
Player<Othello> make_searcher(const SearchOptions& options, Extra... extra) {
  return with_evaluation(options, [&]<Evaluation E>(const E& evaluate) -> Player<Othello> {
    const Searcher<S<E>> searcher{.fresh = S<E>(evaluate, options.convention, extra...),
                                  .depth = options.depth,
                                  .ties = options.ties};
    return {.choose = searcher, .appraise = searcher};
  });
}

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
