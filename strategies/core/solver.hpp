#pragma once

// A game's perfect play and its count of leaves, with the game's types erased.

#include <string>
#include <string_view>
#include <vector>

#include "strategies/core/solution.hpp"

namespace roundrobin {

/// A position to be solved.
struct Problem {
  std::string position{};
  Seat seat = 0;
  Prospect prospect = Prospect::Choice;
  std::size_t moves = 0;
  /// How much of the game is left, if it has a measure of that.
  std::optional<int> remaining{};
  /// The move is empty unless there is a choice.
  std::function<Solution<std::string>(const SolveTerms&)> solve{};
};

struct GameSolver {
  /// Throws InputError. Null for a game that has no solver.
  Problem (*read)(const Options& rules, std::string_view line) = nullptr;
  /// What `remaining` counts, for people and as a field of JSON, and what a score counts.
  std::string remaining = "moves";
  std::string remaining_field = "remaining";
  std::string points = "points";
  /// With more than this remaining, a position may take hours, or may never be solved.
  int within_an_hour = 30;
  int within_a_lifetime = 40;
  /// The limit of `report --accuracy`, or 0 for a game without a measure of what remains.
  int most_judged = 0;
};

/// Parts of a game tree, each of which counts its own leaves.
using Subtrees = std::vector<std::function<std::uint64_t()>>;

/// Splits the tree of this depth below a position. Throws InputError.
using Perft = Subtrees (*)(const Options& rules, std::string_view position, int depth);

}  // namespace roundrobin
