#include "strategies/othello/champion/engine.hpp"

#include "strategies/othello/champion/search.hpp"
#include "strategies/othello/expert/endgame.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH
namespace {

/// Lets the solver leave out lines that a shallow search finds hopeless. Each level is more
/// cautious than the one before, and the last is exact.
struct SelectiveGuide {
  static constexpr Score kUnit = kFineDisc;
  static constexpr int kExact = 3;

  Score promise(Position child, Bitboard moves, int empty, Score bar) {
    constexpr int kSearchFrom = 16;
    const Depth depth = empty < kSearchFrom ? 0 : 1 + ((empty - kSearchFrom) / 3);
    const Score hopeless = kUnit * std::max(bar - 13, -kSquares);
    return -search.value(child, moves, depth, -SelectiveSearch::kBeyond, -hopeless) * kDisc / kUnit;
  }

  std::optional<Score> likely_bound(Position position, Bitboard moves, int empty, Score bar) {
    if (level == kExact) return std::nullopt;
    const SelectiveSearch::Shortcut cut(search.spreads(std::min(empty, Spreads::kMostSolved)),
                                        std::min<Depth>((empty - 7) / 2, Spreads::kDeepest),
                                        Spreads::kSolved, 100 + (60 * level));
    const auto is_above = search.is_likely_above(position, moves, kUnit * bar, cut);
    if (!is_above) return std::nullopt;
    return *is_above ? bar + 1 : bar - 1;
  }

  [[nodiscard]] Depth draft(int empty) const { return empty + level - kExact; }

  SelectiveSearch& search;
  int level;
};

/// Every member scouts alone, and so finds the same move to begin with. A risky solution is quick,
/// and leaves good moves in the table for the exact one.
SearchResult scout_and_solve(Position position, const ChampionPlan& plan, ChampionMemory& memory) {
  Budget budget(plan.most_boards, plan.may_go_on);
  SelectiveSearch search(*plan.weights, memory, budget);
  const Bitboard moves = legal_moves(position);
  SearchResult best{.move = first_square(moves)};
  for (Depth depth = 1; depth <= plan.depth; ++depth) search.improve(position, moves, depth, best);
  SelectiveGuide guide{.search = search, .level = 0};
  Endgame(guide, memory.endgame, budget, nullptr).solve(position, best);
  guide.level = SelectiveGuide::kExact;
  Endgame(guide, memory.endgame, budget, plan.member).solve_in_team(position, best);
  best.boards = budget.boards;
  return best;
}

SearchResult deepen_and_solve(Position position, const ChampionPlan& plan, ChampionMemory& memory) {
  memory.midgame.move_on_to(position);
  memory.endgame.move_on_to(position);
  Budget budget(plan.most_boards, plan.may_go_on);
  SelectiveSearch search(*plan.weights, memory, budget);
  const Bitboard moves = legal_moves(position);
  const TranspositionTable::Entry* const known = memory.midgame.find(position);
  SearchResult best{.move = known != nullptr ? known->move : first_square(moves)};
  const Depth solved_from = empties(position) - plan.solvers_lead;
  try {
    for (Depth depth = 1; depth <= plan.depth; ++depth) {
      if (depth == 1 || depth < solved_from) search.improve(position, moves, depth, best);
      if (depth >= solved_from) {
        SelectiveGuide guide{.search = search,
                             .level = std::min(depth - solved_from, SelectiveGuide::kExact)};
        Endgame(guide, memory.endgame, budget, nullptr).solve(position, best);
        if (guide.level == SelectiveGuide::kExact) break;
      }
      if (plan.may_deepen && !plan.may_deepen()) break;
    }
  } catch (const Budget::Spent&) {  // NOLINT(bugprone-empty-catch): the best so far stands
  }
  best.boards = budget.boards;
  return best;
}

}  // namespace
ROUNDROBIN_END_PATH

template <CodePath Path>
SearchResult think_on(Position position, const ChampionPlan& plan, ChampionMemory& memory) {
  return plan.member != nullptr ? scout_and_solve(position, plan, memory)
                                : deepen_and_solve(position, plan, memory);
}

template SearchResult think_on<ROUNDROBIN_THIS_PATH>(Position, const ChampionPlan&,
                                                     ChampionMemory&);

}  // namespace roundrobin::othello
