#pragma once

// The last plies of a search, where nearly all its boards are, in vector lanes.

#include <algorithm>
#include <bit>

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
  const LaneScores stuck_values = legal_moves(passed) == 0 ? finals : -evaluate(passed);
  return stuck == 0 ? values : stuck_values;
}

struct Frontier {
  /// The best value among the moves that the opponent can answer.
  Score best = kNoValue;
  Boards boards = 0;
  /// The other moves, which are left to the caller.
  Bitboard unanswered = 0;
};

/// Minimax at depth 2. Each lane takes one child and walks that child's replies; every leaf is made
/// and evaluated.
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
      worst = reply != 0 ? lesser(values, worst) : worst;
    }
    best = brood.replies != 0 ? greater(worst, best) : best;
    boards += brood.replies != 0 ? count(brood.replies) + 1 : 0;
    if (!brood.any_stuck()) continue;
    for (int lane = 0; lane < kLanes; ++lane) {
      if (brood.is_stuck(lane)) frontier.unanswered |= brood.squares[lane];
    }
  }
  frontier.best = highest(best);
  frontier.boards = static_cast<Boards>(total(boards));
  return frontier;
}

/// Alpha-beta at depth 1, with moves from a1 to h8. Lanes make several leaves for the price of
/// one, so some after the cut are made too; only those up to the cut count as boards.
template <LaneEvaluation E>
[[gnu::always_inline]] inline Score search_last_ply(Position position, Bitboard moves, Score beta,
                                                    E evaluate, Convention convention,
                                                    Boards& boards) {
  LaneScores best = LaneScores{} + kNoValue;
  for (const Bitboard all = moves; true;) {
    const Bitboard left = moves;
    const Lanes squares = spread_squares(moves);
    const LanePositions leaves = after(in_every_lane(position), squares);
    const LaneScores values =
        squares != 0 ? -horizon_values(leaves, squares, evaluate, convention) : kNoValue;
    if (const unsigned cuts = lanes_reaching(values, beta); cuts != 0) {
      const int lane = std::countr_zero(cuts);
      boards += static_cast<Boards>(count(all ^ left) + lane + 1);
      return static_cast<Score>(values[lane]);
    }
    best = greater(values, best);
    if (moves != 0) continue;
    boards += static_cast<Boards>(count(all));
    return highest(best);
  }
}

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
