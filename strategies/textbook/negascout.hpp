#pragma once

#include "strategies/textbook/search.hpp"

namespace roundrobin::textbook {

/// NegaScout (Reinefeld, 1983), also called principal variation search, bets that a position's
/// first move is its best. It searches that one as alpha-beta does. Of each later move it asks only
/// "is it better than alpha?", which is far cheaper than "how good is it?".
///
/// The question is a search with the *null window* from alpha to alpha + 1. No value lies inside,
/// so every line ends in a cutoff as soon as it can. If the answer is yes, the bet is lost and the
/// move must be searched again. NegaScout therefore pays only with a good move order.
///
/// Returns the value of a later move, as `search(alpha, beta)` would.
template <std::invocable<Score, Score> Search>
Score scout(const Search& search, Score alpha, Score beta) {
  const Score bound = search(alpha, alpha + 1);
  if (bound <= alpha) return bound;  // no better, as expected
  if (bound >= beta) return bound;   // good enough for a cutoff, whatever its value
  return search(bound, beta);        // better, and at least `bound`
}

}  // namespace roundrobin::textbook
