#pragma once

#include <string>

#include "engine/othello/position.hpp"
#include "strategies/textbook/evaluations.hpp"

namespace roundrobin::othello {

/// A won game. An evaluation must stay strictly between -kWin and kWin.
using textbook::kWin;

/// The worth of a position to the side to move.
using EvaluationFunction = Score (*)(Position);

/// Define one constant of this type, and `eval=NAME` works with every searcher.
/// It is called once on the start position before any game, so tables that it builds on first use
/// cost no move any time.
struct RegisterEvaluation {
  /// With options of its own, which a spec gives beside those of the search.
  RegisterEvaluation(std::string name, std::vector<Option> options,
                     textbook::Evaluations<Position>::Maker make) {
    textbook::Evaluations<Position>::add(std::move(name), std::move(options), std::move(make));
  }

  RegisterEvaluation(std::string name, EvaluationFunction evaluate)
      : RegisterEvaluation(std::move(name), {},
                           [=](const Options& /*options*/) { return evaluate; }) {}
};

}  // namespace roundrobin::othello
