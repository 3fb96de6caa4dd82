#include "strategies/othello/patterns/shapes.hpp"

#include <algorithm>
#include <memory>
#include <set>

#include "engine/othello/othello.hpp"

namespace roundrobin::othello {
namespace {

using Placement = std::vector<Square>;

constexpr int kSymmetries = 8;

Placement place(std::string_view shape, int symmetry) {
  Placement squares;
  while (!shape.empty()) {
    int square = static_cast<int>(Othello::read_move(shape));
    if ((symmetry & 1) != 0) square ^= 7;
    if ((symmetry & 2) != 0) square ^= 56;
    if ((symmetry & 4) != 0) square = (square % 8 * 8) + (square / 8);
    squares.push_back(static_cast<Square>(square));
  }
  return squares;
}

Bitboard covered(const Placement& placement) {
  Bitboard squares = 0;
  for (const Square square : placement) squares |= bit(square);
  return squares;
}

std::vector<Placement> placements() {
  std::vector<Placement> all;
  std::set<Bitboard> taken;
  for (const std::string_view shape : kShapes) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      if (taken.insert(covered(place(shape, symmetry))).second)
        all.push_back(place(shape, symmetry));
    }
  }
  return all;
}

/// What discs of the side to move on these squares add to a placement's number.
std::uint32_t number_of(const Placement& placement, Bitboard discs) {
  std::uint32_t number = 0;
  for (std::size_t digit = placement.size(); digit-- > 0;)
    number = (3 * number) + ((discs & bit(placement[digit])) != 0 ? 1 : 0);
  return number;
}

std::unique_ptr<RankContents> make_rank_contents() {
  auto table = std::make_unique<RankContents>();
  const std::vector<Placement> all = placements();
  for (std::size_t rank = 0; rank < 8; ++rank) {
    for (Bitboard set = 0; set < 256; ++set) {
      for (std::size_t i = 0; i < all.size(); ++i)
        (*table)[rank][set][i] = static_cast<std::uint16_t>(number_of(all[i], set << (8 * rank)));
    }
  }
  return table;
}

}  // namespace

const RankContents& rank_contents() {
  static const std::unique_ptr<RankContents> table = make_rank_contents();
  return *table;
}

std::vector<std::uint32_t> first_mirror_images() {
  std::vector<std::uint32_t> firsts;
  for (std::size_t shape = 0; shape < kShapes.size(); ++shape) {
    const Placement plain = place(kShapes[shape], 0);
    Placement mirrored = plain;
    for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
      const Placement image = place(kShapes[shape], symmetry);
      if (covered(image) == covered(plain) && image != plain) mirrored = image;
    }
    const auto start = static_cast<std::uint32_t>(kShapeStarts[shape]);
    for (std::uint32_t number = 0; start + number < kShapeStarts[shape + 1]; ++number) {
      std::uint32_t image = 0;
      std::uint32_t digits = number;
      for (const Square square : plain) {
        image += digits % 3 * number_of(mirrored, bit(square));
        digits /= 3;
      }
      firsts.push_back(start + std::min(number, image));
    }
  }
  return firsts;
}

}  // namespace roundrobin::othello
