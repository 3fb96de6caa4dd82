#pragma once

// The orders in which alpha-beta may try moves. Equal moves keep the order a1, b1 ... h8.

#include <array>
#include <cstdint>

#include "strategies/othello/lanes/search.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// The moves of `favoured` first, then the rest from the best square to the worst.
inline MoveList by_square_weight(Bitboard moves, Bitboard favoured = 0) {
  MoveList list(moves & favoured);
  for (const WeightClass& each : kWeightClasses) list.append(moves & ~favoured & each.squares);
  return list;
}

/// The moves from the one whose child evaluates best for the mover to the worst.
template <Evaluation E>
MoveList by_evaluation(Position position, Bitboard moves, const E& evaluate) {
  MoveList list(moves);
  list.children_made = true;
  std::array<Score, kSquares> values{};
  for (std::size_t next = 0; next < list.size(); ++next) {
    const Square move = list[next];
    const Score value = -evaluate(after(position, move));
    std::size_t place = next;
    for (; place > 0 && values[place - 1] < value; --place) {
      values[place] = values[place - 1];
      list[place] = list[place - 1];
    }
    values[place] = value;
    list[place] = move;
  }
  return list;
}

constexpr bool were_made(Squares /*moves*/) { return false; }
inline bool were_made(const MoveList& moves) { return moves.children_made; }

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
