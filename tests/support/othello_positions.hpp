#pragma once

#include <vector>

#include "engine/othello/othello.hpp"

namespace roundrobin::othello {

/// Discs thrown at the board, which reach corners of the rules that play rarely does.
inline Position scattered_position(Random& random) {
  Bitboard filled = random.next();
  for (std::size_t more = random.below(4); more > 0; --more) filled |= random.next();
  Bitboard own = random.next();
  if (random.below(3) == 0) own &= random.next() & random.next();
  return {.own = filled & own, .other = filled & ~own};
}

/// Positions with a move: half from random games, half scattered.
inline std::vector<View> sample_views(std::size_t count, Random random) {
  std::vector<View> views;
  std::string transcript;
  for (Othello game; views.size() < count;) {
    if (game.is_over()) game = Othello();
    if (random.below(5) == 0) {
      views.push_back(game.view());
      const Position scattered = scattered_position(random);
      if (scattered.legal_moves() != 0)
        views.push_back({.position = scattered, .legal = scattered.legal_moves()});
    }
    std::vector<Square> moves;
    for (const Square move : Squares(game.view().legal)) moves.push_back(move);
    game.play(moves[random.below(moves.size())], transcript);
  }
  return views;
}

}  // namespace roundrobin::othello
