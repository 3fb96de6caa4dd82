#include "strategies/othello/expert/think.hpp"

#include "strategies/othello/expert/endgame.hpp"
#include "strategies/othello/expert/midgame.hpp"
#include "strategies/othello/patterns/patterns.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH
namespace {

/// The solver starts from the value and the moves of a search this deep.
constexpr Depth scouting_depth(int empty) { return std::max(1, (empty - 6) / 2); }

/// Orders the solver's moves by the patterns, and takes no risk.
struct PatternGuide {
  static constexpr Score kUnit = kDisc;

  Score promise(Position child, Bitboard /*moves*/, int empty, Score bar) {
    constexpr int kSearchFrom = 14;
    const Depth depth = empty < kSearchFrom ? 0 : 1 + ((empty - kSearchFrom) / 4);
    const Score hopeless = kDisc * (bar - 13);
    return -midgame.value(child, depth, -Midgame<Patterns>::kBeyond, -hopeless);
  }
  static std::optional<Score> likely_bound(Position /*position*/, Bitboard /*moves*/, int /*empty*/,
                                           Score /*bar*/) {
    return std::nullopt;
  }
  static Depth draft(int empty) { return empty; }

  Midgame<Patterns> midgame;
};

SearchResult deepen_and_solve(Position position, const SearchPlan& plan) {
  const int empty = empties(position);
  const bool solves = empty <= plan.endgame;
  const Depth deepest = solves ? scouting_depth(empty) : std::min(plan.depth, empty);
  // A short search keeps to a corner of the table, which stays in the processor's cache.
  TranspositionTables tables(plan.table, solves ? empty - 4 : (2 * deepest) + 2);
  Budget budget(plan.most_boards, plan.may_go_on);
  PatternGuide guide{Midgame(Patterns(plan.weights), tables.midgame, budget)};
  SearchResult best{.move = first_square(legal_moves(position))};
  try {
    for (Depth depth = 1; depth <= deepest; ++depth) guide.midgame.improve(position, depth, best);
    if (solves) Endgame(guide, tables.endgame, budget, nullptr).solve(position, best);
  } catch (const Budget::Spent&) {  // NOLINT(bugprone-empty-catch): the best so far stands
  }
  best.boards = budget.boards;
  return best;
}

}  // namespace
ROUNDROBIN_END_PATH

template <CodePath Path>
SearchResult think_on(Position position, const SearchPlan& plan) {
  return deepen_and_solve(position, plan);
}

template SearchResult think_on<ROUNDROBIN_THIS_PATH>(Position, const SearchPlan&);

}  // namespace roundrobin::othello
