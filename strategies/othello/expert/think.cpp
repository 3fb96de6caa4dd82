#include "strategies/othello/expert/think.hpp"

#include "strategies/othello/expert/last_squares.hpp"

namespace roundrobin::othello {

SearchResult think(Position position, const SearchPlan& plan) {
  return on_active_path([&]<CodePath Path>() { return think_on<Path>(position, plan); });
}

SearchResult solve(Position position, const SearchPlan& plan) {
  const bool must_pass = position.legal_moves() == 0;
  if (must_pass && position.passed().legal_moves() == 0) return {.value = final_margin(position)};
  SearchPlan to_the_end = plan;
  to_the_end.endgame = kSquares;
  SearchResult found = think(must_pass ? position.passed() : position, to_the_end);
  found.value /= must_pass ? -kDisc : kDisc;
  return found;
}

}  // namespace roundrobin::othello
