#pragma once

#include "strategies/othello/expert/think.hpp"

namespace roundrobin::othello {

/// Like `solve`, but on the threads that the terms allow, and guided by the network where the
/// position is large enough to repay it. Only the boards depend on the threads.
SearchResult solve_together(Position position, const SolveTerms& terms);

}  // namespace roundrobin::othello
