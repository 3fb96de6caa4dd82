#pragma once

// The way in to the expert's searches, for callers that are compiled only once.

#include <functional>
#include <limits>

#include "strategies/core/solution.hpp"
#include "strategies/othello/patterns/shapes.hpp"
#include "strategies/textbook/declarations.hpp"

namespace roundrobin::othello {

using textbook::Depth;
using textbook::kUsualTable;

struct SearchPlan {
  Depth depth = 1;
  /// With at most this many empty squares, the position is solved instead.
  int endgame = 0;
  Megabytes table = kUsualTable;
  Boards most_boards = std::numeric_limits<Boards>::max();
  /// Asked every few thousand boards, if there is one. False ends the search.
  std::function<bool(Boards)> may_go_on{};
  PatternWeights weights = built_in_weights();
};

struct SearchResult {
  /// Only if the side to move has one.
  Square move{};
  /// The final margin, with empty squares given to the winner.
  Score value = 0;
  Boards boards = 0;
};

/// Deepens until the plan is fulfilled or its budget is spent. The side to move must have a move.
/// The value is in kDisc units. Without the solver, the move is the first best from a1 to h8.
SearchResult think(Position position, const SearchPlan& plan);

/// The score in discs of any position under perfect play.
SearchResult solve(Position position, const SearchPlan& plan = {});

/// What `think` is on one code path.
template <CodePath Path>
SearchResult think_on(Position position, const SearchPlan& plan);
extern template SearchResult think_on<CodePath::Scalar>(Position, const SearchPlan&);
extern template SearchResult think_on<CodePath::Avx2>(Position, const SearchPlan&);
extern template SearchResult think_on<CodePath::Avx512>(Position, const SearchPlan&);

}  // namespace roundrobin::othello
