#pragma once

#include <algorithm>

#include "strategies/textbook/search.hpp"

namespace roundrobin::textbook {

/// MTD(f) (Plaat, Schaeffer, Pijls and de Bruin, 1996) never asks "what is the value?". It asks "is
/// the value at least this?" with a null window, as NegaScout does of single moves, but of the
/// whole position and again and again. Each answer is a new lower or upper bound, and the next
/// guess. When the two bounds meet, they are the minimax value.
///
/// Each pass walks much the same tree as the one before, so MTD(f) needs a transposition table. The
/// nearer the first guess, the fewer the passes, and iterative deepening supplies a near one.
///
/// `search(alpha, beta)` is alpha-beta on the root, and returns a move and a value.
template <std::invocable<Score, Score> Search>
auto mtdf(const Search& search, Score guess) {
  std::invoke_result_t<Search, Score, Score> best{};
  Score lower = kBelowAll;
  Score upper = kWin;
  while (lower < upper) {
    const Score beta = std::max(guess, lower + 1);
    const auto found = search(beta - 1, beta);
    guess = found.value;
    if (guess < beta) {
      upper = guess;  // every move fell short, so this says nothing of which is best
    } else {
      lower = guess;
      best = found;
    }
  }
  return best;
}

}  // namespace roundrobin::textbook
