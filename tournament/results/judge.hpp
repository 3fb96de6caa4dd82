#pragma once

#include "tournament/settings/manifest.hpp"

namespace roundrobin {

/// Which moves are judged.
struct Judging {
  /// The solver judges those with at most this much of the game remaining.
  int horizon = 0;
  /// Whether the earlier ones are estimated.
  bool is_whole_game = false;
};

/// The farthest horizon; 0 if the game's moves cannot be judged.
int most_judged(const Manifest& manifest);

/// As much as the game allows in some milliseconds.
Judging quick_judging(const Manifest& manifest);

/// Judges those moves of a game that had an alternative. The game must have a judge of its own, or
/// a solver. Moves of the opening may be among them.
std::vector<Judgement> judge_game(const Manifest& manifest, const Record& game, Judging judging);

}  // namespace roundrobin
