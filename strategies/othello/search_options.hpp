#pragma once

#include <cstdint>
#include <vector>

#include "strategies/core/strategy.hpp"
#include "strategies/othello/evaluation.hpp"

namespace roundrobin::othello {

/// Plies still to search.
using Depth = int;

enum class Ties : std::uint8_t { First, Random };

/// How a search treats passes and the horizon; docs/othello.md has the two definitions.
enum class Convention : std::uint8_t { Course, Paip };

enum class EvaluationKind : std::uint8_t { Weighted, Discs, Modified, Mobility, Registered };

Option ties_option();

/// What minimax and alpha-beta share.
struct SearchOptions {
  static std::vector<Option> declare();
  explicit SearchOptions(const Options& options);

  Depth depth;
  EvaluationKind evaluation;
  EvaluationFunction registered = nullptr;
  Ties ties;
  Convention convention;
};

}  // namespace roundrobin::othello
