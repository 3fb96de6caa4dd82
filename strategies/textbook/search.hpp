#pragma once

// The terms that the depth-first searches share.

#include <functional>

#include "engine/core/searchable.hpp"
#include "strategies/core/strategy.hpp"

namespace roundrobin::textbook {

/// The moves still to look ahead. One move by one seat is a *ply*.
using Depth = int;

/// The value of a won game. A lost one is -kWin, and every evaluation lies between the two.
inline constexpr Score kWin = 1'000'000;
/// Below the value of every move, even a losing one.
inline constexpr Score kBelowAll = -kWin - 1;

/// A guess at the value of an unfinished position, for the seat to move.
template <std::copyable State>
using Evaluate = std::function<Score(const State&)>;

/// The value of a finished game, for the seat that would be to move.
template <Searchable State>
Score final_value(const State& state) {
  const TwoScores scores = merits(state);
  const auto seat = seat_to_move(state);
  if (scores[seat] == scores[1 - seat]) return 0;
  return scores[seat] > scores[1 - seat] ? kWin : -kWin;
}

template <Searchable State>
struct BestMove {
  typename State::Move move{};
  Score value = kBelowAll;
};

/// What a search has cost so far.
struct Work : Effort {
  /// The positions that it made by playing a move.
  Boards boards = 0;
};

}  // namespace roundrobin::textbook
