#pragma once

// The last few squares of an endgame, where nearly all its boards are. A score is always even, so
// asking whether it is above an odd `bar` is a null window. The answer is a bound on the score, on
// the same side of the bar.

#include "engine/othello/kernels/moves.hpp"
#include "strategies/core/strategy.hpp"

namespace roundrobin::othello {

/// By the place of the only empty square in a line, and the mover's discs there: the discs turned.
inline constexpr auto kLastFlips = [] {
  std::array<std::array<std::uint8_t, 256>, 8> turned{};
  for (unsigned place = 0; place < 8; ++place) {
    for (unsigned own = 0; own < 256; ++own) {
      const unsigned above = own >> (place + 1);
      const unsigned below = own & ((1U << place) - 1);
      turned[place][own] =
          static_cast<std::uint8_t>((above != 0 ? std::countr_zero(above) : 0) +
                                    (below != 0 ? std::countl_zero(below << (32 - place)) : 0));
    }
  }
  return turned;
}();

ROUNDROBIN_BEGIN_PATH

inline constexpr Score kBelowAll = -kSquares - 2;

/// The score of a finished game, with the empty squares given to the winner.
inline Score final_margin(Position position) {
  const Score lead = count(position.own) - count(position.other);
  if (lead == 0) return 0;
  return lead > 0 ? lead + empties(position) : lead - empties(position);
}

constexpr Bitboard quadrant_of(Square square) {
  return Bitboard{0x0f0f0f0f} << (static_cast<int>(square) & 0b100100);
}

/// The quadrants with an odd number of empty squares. A move there tends to get the last move
/// there too.
inline Bitboard odd_quadrants(Position position) {
  Bitboard odd = 0;
  for (const Square square : Squares(~(position.own | position.other))) odd ^= quadrant_of(square);
  return odd;
}

/// On a board that is otherwise full, each line is a byte of the mover's discs alone.
[[gnu::always_inline]] inline Score last_flips(Bitboard own, Square square) {
  constexpr Bitboard kFileA = 0x0101010101010101;
  const auto index = static_cast<std::size_t>(square);
  const auto& by_file = kLastFlips[index % 8];
  const Rays& rays = kRays[index];
  return by_file[(own >> (index & 56)) & 0xff] +
         kLastFlips[index / 8][(((own >> (index % 8)) & kFileA) * 0x0102040810204080) >> 56] +
         by_file[((own & (rays.up[1] | rays.down[1])) * kFileA) >> 56] +
         by_file[((own & (rays.up[3] | rays.down[3])) * kFileA) >> 56];
}

/// The exact score with one square left.
[[gnu::always_inline]] inline Score last_square(Position position, Square square, Boards& boards) {
  const Score lead = (2 * count(position.own)) - (kSquares - 1);
  const Score gained = last_flips(position.own, square);
  const Score lost = last_flips(position.other, square);
  boards += Boards{gained + lost > 0};
  // Which case holds is a toss-up, so it is quicker to work out both than to branch.
  const Score if_passing = lead + 1 - (2 * lost) - (2 * (Score{lost > 0} | Score{lead < 0}));
  return lead + 1 + (2 * gained) + ((if_passing - lead - 1) & -Score{gained == 0});
}

/// The best of the side to move's plays with two squares left, or kBelowAll if it has none.
[[gnu::always_inline]] inline Score play_one_of_two(Position position, Square first, Square second,
                                                    Score bar, Boards& boards) {
  const auto play = [&](Square move, Square last) __attribute__((always_inline)) {
    const Bitboard turned = flips(position, move);
    if (turned == 0) return kBelowAll;
    ++boards;
    return -last_square(
        {.own = position.other ^ turned, .other = position.own | turned | bit(move)}, last, boards);
  };
  const Score best = play(first, second);
  return best > bar ? best : std::max(best, play(second, first));
}

[[gnu::always_inline]] inline Score last_two(Position position, Score bar, Boards& boards) {
  const Bitboard empty = ~(position.own | position.other);
  const Square first = first_square(empty);
  const Square second = first_square(empty & (empty - 1));
  const Score own = play_one_of_two(position, first, second, bar, boards);
  if (own != kBelowAll) return own;
  const Score other = play_one_of_two(position.passed(), first, second, -bar, boards);
  return other != kBelowAll ? -other : final_margin(position);
}

/// With so few squares left, parity is all the ordering that pays.
template <int Empties>
Score last_few(Position position, Bitboard moves, Bitboard odd, Score bar, Boards& boards) {
  if (moves == 0) {
    const Bitboard replies = legal_moves(position.passed());
    if (replies == 0) return final_margin(position);
    return -last_few<Empties>(position.passed(), replies, odd, -bar, boards);
  }
  Score best = kBelowAll;
  do {
    const Square move = first_square((moves & odd) != 0 ? moves & odd : moves);
    moves ^= bit(move);
    ++boards;
    if constexpr (Empties == 3) {
      best = std::max(best, -last_two(after(position, move), -bar, boards));
    } else {
      Position child = position;
      const Bitboard replies = make_move(child, move);
      best = std::max(
          best, -last_few<Empties - 1>(child, replies, odd ^ quadrant_of(move), -bar, boards));
    }
  } while (best < bar && moves != 0);
  return best;
}

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
