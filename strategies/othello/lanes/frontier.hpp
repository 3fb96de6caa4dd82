#pragma once

// The last plies of a search, where nearly all its boards are, in vector lanes.

#include <algorithm>
#include <bit>

#include "engine/othello/kernels/lane_moves.hpp"
#include "strategies/othello/lanes/search.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// horizon_value for the lanes whose `live` is not empty.
template <LaneEvaluation E>
[[gnu::always_inline]] inline LaneScores horizon_values(const LanePositions& leaves, Lanes live,
                                                        E evaluate, Convention convention) {
  // With one lane this is quicker, and the selections below go wrong in GCC 12 for AArch64.
  if constexpr (kLanes == 1)
    return LaneScores{
        horizon_value({.own = leaves.own[0], .other = leaves.other[0]}, evaluate, convention)};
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
  /// The best value among the moves that lanes could search.
  Score best = kBelowAll;
  Boards boards = 0;
  Boards leaves = 0;
  /// The other moves, such as those that force a pass, which are left to the caller.
  Bitboard left_over = 0;
};

/// For each lane, the least value among the leaves that its replies lead to. Every one is made and
/// evaluated.
template <LaneEvaluation E>
[[gnu::always_inline]] inline LaneScores worst_leaves(const LaneMoves& moves, Lanes replies,
                                                      E evaluate, Convention convention) {
  LaneScores worst = LaneScores{} + kWin;
  while (any(replies)) {
    const Lanes reply = take_first_squares(replies);
    const LaneScores values = horizon_values(moves.after(reply), reply, evaluate, convention);
    worst = reply != 0 ? lesser(values, worst) : worst;
  }
  return worst;
}

/// Minimax at depth 2, with a child in each lane.
template <LaneEvaluation E>
Frontier search_two_plies(Position position, Bitboard moves, E evaluate, Convention convention) {
  Frontier frontier;
  LaneScores best = LaneScores{} + kBelowAll;
  LaneScores leaves{};
  for (Bitboard rest = moves; rest != 0;) {
    const LaneChildren batch(position, rest);
    const LaneScores worst =
        worst_leaves(LaneMoves(batch.children), batch.replies, evaluate, convention);
    best = batch.replies != 0 ? greater(worst, best) : best;
    leaves += count(batch.replies);
    if (!batch.any_stuck()) continue;
    for (int lane = 0; lane < kLanes; ++lane) {
      if (batch.is_stuck(lane)) frontier.left_over |= batch.squares[lane];
    }
  }
  frontier.best = highest(best);
  frontier.leaves = static_cast<Boards>(total(leaves));
  frontier.boards = frontier.leaves + static_cast<Boards>(count(moves ^ frontier.left_over));
  return frontier;
}

/// Minimax at depth 3, with a grandchild in each lane.
template <LaneEvaluation E>
[[gnu::noinline]] Frontier search_three_plies(Position position, Bitboard moves, E evaluate,
                                              Convention convention) {
  Frontier frontier;
  Grandchildren packed;
  std::array<int, kSquares> ends;
  for (const Square move : Squares(moves)) {
    if (!packed.add(after(position, move))) frontier.left_over |= bit(move);
    ends[static_cast<std::size_t>(move)] = packed.size;
  }
  packed.close();

  // Lanes cannot follow a grandchild that has no move. It gets a value that shows in any maximum.
  constexpr Score kStuck = kWin + 1;
  Grandchildren::Column values;
  Grandchildren::Column leaves;
  for (int first = 0; first < packed.size; first += kLanes) {
    const LaneMoves next(packed.from(first));
    const Lanes replies = next.all();
    const LaneScores worst = worst_leaves(next, replies, evaluate, convention);
    store_lanes(values.data() + first, Lanes(replies != 0 ? worst : kStuck));
    store_lanes(leaves.data() + first, Lanes(count(replies)));
  }
  int first = 0;
  for (const Square move : Squares(moves ^ frontier.left_over)) {
    const int end = ends[static_cast<std::size_t>(move)];
    LaneScores answers = LaneScores{} + kBelowAll;
    LaneScores made{};
    for (int at = first; at < end; at += kLanes) {
      const auto is_its = kLaneNumbers < end - at;
      answers = is_its ? greater(answers, LaneScores(load_lanes(values.data() + at))) : answers;
      made += is_its ? LaneScores(load_lanes(leaves.data() + at)) : 0;
    }
    if (const Score best_answer = highest(answers); best_answer == kStuck) {
      frontier.left_over |= bit(move);
    } else {
      frontier.best = std::max(frontier.best, -best_answer);
      frontier.leaves += static_cast<Boards>(total(made));
      frontier.boards += static_cast<Boards>(1 + end - first);
    }
    first = end;
  }
  frontier.boards += frontier.leaves;
  return frontier;
}

/// Alpha-beta at depth 1, with moves from a1 to h8. Lanes make several leaves for the price of
/// one, so some after the cut are made too; only those up to the cut count as boards.
template <LaneEvaluation E>
[[gnu::always_inline]] inline Score search_last_ply(Position position, Bitboard moves, Score beta,
                                                    E evaluate, Convention convention,
                                                    Boards& boards) {
  LaneScores best = LaneScores{} + kBelowAll;
  for (const Bitboard all = moves; true;) {
    const Bitboard left = moves;
    const Lanes squares = spread_squares(moves);
    const LanePositions leaves = after(in_every_lane(position), squares);
    const LaneScores values =
        squares != 0 ? -horizon_values(leaves, squares, evaluate, convention) : kBelowAll;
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
