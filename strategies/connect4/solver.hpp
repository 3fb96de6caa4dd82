#pragma once

#include <cstdint>

#include "strategies/core/solution.hpp"

namespace roundrobin::connect4 {

/// A board on which four in a line win, and whose columns * (rows + 1) bits fit one word. A cell is
/// the bit column * (rows + 1) + row, counted from the bottom left.
struct SmallBoard {
  int columns = 7;
  int rows = 6;
  /// The discs of the side to move, and those of both sides.
  std::uint64_t own = 0;
  std::uint64_t all = 0;
};

/// For an unfinished game. The move is a column, counted from 0.
Solution<int> solve_small(const SmallBoard& board, const SolveTerms& terms);

/// What `solve_small` is on one code path.
template <CodePath Path>
Solution<int> solve_small_on(const SmallBoard& board, const SolveTerms& terms);
extern template Solution<int> solve_small_on<CodePath::Scalar>(const SmallBoard&,
                                                               const SolveTerms&);
extern template Solution<int> solve_small_on<CodePath::Avx2>(const SmallBoard&, const SolveTerms&);
extern template Solution<int> solve_small_on<CodePath::Avx512>(const SmallBoard&,
                                                               const SolveTerms&);

}  // namespace roundrobin::connect4
