#pragma once

#include "strategies/core/solver.hpp"

namespace roundrobin::othello {

/// What GameSolver::read asks for.
Problem read_problem(const Options& rules, std::string_view line);

/// A Perft.
Subtrees subtrees(const Options& rules, std::string_view position, int depth);

}  // namespace roundrobin::othello
