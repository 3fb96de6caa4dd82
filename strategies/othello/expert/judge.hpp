#pragma once

#include <bit>
#include <span>

#include "engine/othello/position.hpp"
#include "strategies/core/judgement.hpp"

namespace roundrobin::othello {

/// A move of a game, with the positions on either side of it.
struct PlayedMove {
  std::size_t ply = 0;
  View before{};
  Square move{};
  View after{};

  [[nodiscard]] bool was_forced() const { return std::has_single_bit(before.legal); }
  [[nodiscard]] Judgement judged(Score score, Square best_move, Score best_score) const;
};

std::vector<PlayedMove> played_moves(const Opening& play);

/// Solves each move with at most `horizon` empty squares.
std::vector<Judgement> judge_exactly(std::span<const PlayedMove> moves, int horizon);

/// A Judge whose horizon is the number of empty squares.
std::vector<Judgement> judge(const Opening& play, int horizon);

}  // namespace roundrobin::othello
