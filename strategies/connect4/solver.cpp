#include "strategies/connect4/solver.hpp"

namespace roundrobin::connect4 {

Solution<int> solve_small(const SmallBoard& board, const SolveTerms& terms) {
  return on_active_path([&]<CodePath Path>() { return solve_small_on<Path>(board, terms); });
}

}  // namespace roundrobin::connect4
