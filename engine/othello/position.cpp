#include "engine/othello/position.hpp"

#include <algorithm>

#include "engine/othello/kernels/kernels.hpp"

namespace roundrobin::othello {
namespace {

/// Exchanges the masked bits with those `distance` above them.
constexpr Bitboard exchange(Bitboard set, Bitboard mask, int distance) {
  const Bitboard differing = (set ^ (set >> distance)) & mask;
  return set ^ differing ^ (differing << distance);
}

constexpr Bitboard ranks_reversed(Bitboard set) { return __builtin_bswap64(set); }

constexpr Bitboard ranks_as_files(Bitboard set) {
  set = exchange(set, 0x00000000f0f0f0f0, 28);
  set = exchange(set, 0x0000cccc0000cccc, 14);
  return exchange(set, 0x00aa00aa00aa00aa, 7);
}

}  // namespace

const Kernels& kernels() {
  return *on_active_path([]<CodePath Path>() { return &kernels_on<Path>(); });
}

View View::after(Square move) const {
  View next = *this;
  kernels().advance(next, move);
  return next;
}

View View::passed() const {
  const Position next = position.passed();
  return {.position = next, .legal = next.legal_moves(), .side = opposite(side)};
}

TwoScores View::scores() const {
  TwoScores discs{};
  discs[to_move()] = std::popcount(position.own);
  discs[1 - to_move()] = std::popcount(position.other);
  return discs;
}

Bitboard Position::legal_moves() const { return kernels().legal_moves(*this); }

Bitboard Position::flips(Square square) const { return kernels().flips(*this, square); }

Position Position::after(Square square) const {
  const Bitboard turned = flips(square);
  return {.own = other ^ turned, .other = own | turned | bit(square)};
}

Position Position::upside_down() const {
  return {.own = ranks_reversed(own), .other = ranks_reversed(other)};
}

Position Position::transposed() const {
  return {.own = ranks_as_files(own), .other = ranks_as_files(other)};
}

Position Position::canonical() const {
  // The two reflections, taken in turn, pass through all eight symmetries.
  Position image = *this;
  Position least = image;
  for (int step = 1; step < 8; ++step) {
    image = step % 2 == 0 ? image.upside_down() : image.transposed();
    least = std::min(least, image);
  }
  return least;
}

}  // namespace roundrobin::othello
