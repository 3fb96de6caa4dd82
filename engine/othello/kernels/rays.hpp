#pragma once

#include <array>

#include "engine/othello/position.hpp"

namespace roundrobin::othello {

/// The squares seen from one square along each of its four axes, towards h8 and towards a1.
struct alignas(64) Rays {
  std::array<Bitboard, 4> up;
  std::array<Bitboard, 4> down;
};

inline constexpr auto kRays = [] {
  const auto ray = [](int from, int file_step, int rank_step) {
    Bitboard squares = 0;
    int file = (from % 8) + file_step;
    for (int rank = (from / 8) + rank_step; file >= 0 && file < 8 && rank >= 0 && rank < 8;
         file += file_step, rank += rank_step) {
      squares |= bit(static_cast<Square>((8 * rank) + file));
    }
    return squares;
  };
  std::array<Rays, kSquares> rays{};
  for (int from = 0; from < kSquares; ++from) {
    rays[static_cast<std::size_t>(from)] = {
        .up = {ray(from, 1, 0), ray(from, -1, 1), ray(from, 0, 1), ray(from, 1, 1)},
        .down = {ray(from, -1, 0), ray(from, 1, -1), ray(from, 0, -1), ray(from, -1, -1)}};
  }
  return rays;
}();

}  // namespace roundrobin::othello
