#pragma once

#include "tournament/settings/manifest.hpp"

namespace roundrobin {

/// The farthest horizon; 0 if the game's moves cannot be judged.
int most_judged(const Manifest& manifest);

/// Judges each move of a game that had an alternative, and at most `horizon` remaining. The game
/// must have a judge of its own, or a solver.
std::vector<Judgement> judge_game(const Manifest& manifest, const Record& game, int horizon);

}  // namespace roundrobin
