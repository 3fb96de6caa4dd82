#pragma once

// How `doctor` examines a program that keeps its own board, and so cannot be given a position.

#include <string>
#include <vector>

#include "tournament/commands/doctor.hpp"

namespace roundrobin {

/// A position that it met, and its move there.
struct OwnMove {
  std::string position;
  std::string move;
};

/// Has the configuration's one player play whole games from each seat, until one goes wrong. Adds a
/// diagnosis for each.
std::vector<OwnMove> play_own_games(const Config& config, Count games,
                                    std::vector<Diagnosis>& diagnoses);

}  // namespace roundrobin
