#pragma once

#include <string>

#include "engine/othello/position.hpp"

namespace roundrobin::othello {

/// A won game. An evaluation must stay strictly between -kWin and kWin.
inline constexpr Score kWin = 1'000'000;

/// The worth of a position to the side to move.
using EvaluationFunction = Score (*)(Position);

/// Define one constant of this type, and `eval=NAME` works with every searcher.
struct RegisterEvaluation {
  /// It is called once on the start position before any game, so tables that it builds on first
  /// use cost no move any time.
  RegisterEvaluation(std::string name, EvaluationFunction evaluate);
};

}  // namespace roundrobin::othello
