#pragma once

#include <functional>

#include "strategies/core/strategy.hpp"

namespace roundrobin {

using Megabytes = std::size_t;
/// Of positions, for one thread.
inline constexpr Megabytes kLargestTable = 4096;

/// What a solver may use.
struct SolveTerms {
  /// The most memory for its table.
  Megabytes table = 64;
  /// Told now and then of the boards made since it was last told.
  std::function<void(Boards)> progress{};
  /// For this one position, if the solver can use several. Any of them may report progress.
  unsigned threads = 1;
};

/// A position under perfect play.
template <std::semiregular Move>
struct Solution {
  /// At the end of the game, for the seat to move.
  Score score = 0;
  Move move{};
  Boards boards = 0;
};

}  // namespace roundrobin
