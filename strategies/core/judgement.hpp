#pragma once

#include <string>
#include <vector>

#include "engine/core/game.hpp"

namespace roundrobin {

/// A move that was played, beside perfect play. Scores are final margins for the seat that moved.
struct Judgement {
  Seat seat = 0;
  /// The moves made before it.
  std::size_t ply = 0;
  std::string position{};
  std::string move{};
  Score score = 0;
  std::string best_move{};
  Score best_score = 0;
  /// Whether it is beside a strong player's search instead.
  bool is_estimate = false;
};

/// Judges each move of a game that had an alternative, and at most `horizon` moves to follow.
using Judge = std::vector<Judgement> (*)(const Opening& play, int horizon);

}  // namespace roundrobin
