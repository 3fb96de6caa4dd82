#pragma once

#include "strategies/textbook/budget.hpp"

namespace roundrobin::textbook {

/// Iterative deepening searches to depth 1, then to depth 2, and so on. That wastes little, since
/// each search costs several times the one before. And it gains two things. There is always a move
/// to play when the budget runs out. And each search tries first the moves that the one before
/// found best, which can save more than all the shallow searches cost.
///
/// `search(depth)` keeps its own result, and returns whether a deeper search could change it.
/// Returns the depth of the last search that was finished, or 0.
template <std::predicate<Depth> Search>
Depth deepen(const Search& search, Depth deepest) {
  Depth finished = 0;
  try {
    for (bool is_open = true; is_open && finished < deepest; ++finished)
      is_open = search(finished + 1);
  } catch (const Budget::Spent&) {
    return finished;  // the unfinished search has not seen every move, so it is dropped
  }
  return finished;
}

}  // namespace roundrobin::textbook
