#pragma once

// Minimax's last two plies, where nearly all its boards are, in vector lanes. Each lane takes one
// child and walks that child's replies; every leaf is made and evaluated.

#include <algorithm>

#include "strategies/othello/search.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// horizon_value for the lanes whose `live` is not empty.
template <LaneEvaluation E>
[[gnu::always_inline]] inline LaneScores horizon_values(const LanePositions& leaves, Lanes live,
                                                        E evaluate, Convention convention) {
  LaneScores values = evaluate(leaves);
  if (convention == Convention::Paip) return values;
  if (!any(evidence_of_move(leaves) == 0 ? live : Lanes{})) [[likely]]
    return values;
  const Lanes stuck = legal_moves(leaves) == 0 ? live : Lanes{};
  if (!any(stuck)) [[likely]]
    return values;

  const LanePositions passed = {.own = leaves.other, .other = leaves.own};
  const LaneScores lead = Discs{}(leaves);
  const LaneScores finals =
      (lead > 0 ? LaneScores{} + kWin : 0) - (lead < 0 ? LaneScores{} + kWin : 0);
  return stuck == 0 ? values : (legal_moves(passed) == 0 ? finals : -evaluate(passed));
}

struct Frontier {
  /// The best value among the moves that the opponent can answer.
  Score best = kNoValue;
  Boards boards = 0;
  /// The other moves, which are left to the caller.
  Bitboard unanswered = 0;
};

template <LaneEvaluation E>
Frontier search_two_plies(Position position, Bitboard moves, E evaluate, Convention convention) {
  Frontier frontier;
  LaneScores best = LaneScores{} + kNoValue;
  LaneScores boards{};
  while (moves != 0) {
    const Brood brood(position, moves);
    LaneScores worst = LaneScores{} + kWin;
    for (Lanes replies = brood.replies; any(replies);) {
      const Lanes reply = take_first_squares(replies);
      const LaneScores values =
          horizon_values(after(brood.children, reply), reply, evaluate, convention);
      worst = reply != 0 ? (values < worst ? values : worst) : worst;
    }
    best = brood.replies != 0 ? (worst > best ? worst : best) : best;
    boards += brood.replies != 0 ? count(brood.replies) + 1 : 0;
    if (!brood.any_stuck()) continue;
    for (int lane = 0; lane < kLanes; ++lane) {
      if (brood.is_stuck(lane)) frontier.unanswered |= brood.squares[lane];
    }
  }
  for (int lane = 0; lane < kLanes; ++lane) {
    frontier.best = std::max(frontier.best, static_cast<Score>(best[lane]));
  }
  frontier.boards = static_cast<Boards>(total(boards));
  return frontier;
}

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
