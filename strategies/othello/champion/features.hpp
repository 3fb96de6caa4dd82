#pragma once

#include "strategies/othello/champion/weights.hpp"
#include "strategies/othello/expert/last_squares.hpp"
#include "strategies/othello/patterns/patterns.hpp"

namespace roundrobin::othello {

/// Each feature lies along a side, about a corner, or over the whole board. Sides and corners go
/// round the board from a1, so that side N runs from corner N to the next.
inline constexpr std::size_t kSides = 4;
inline constexpr std::size_t kFirstCorner = kSides;
inline constexpr std::size_t kWholeBoard = 2 * kSides;
inline constexpr std::size_t kRegions = kWholeBoard + 1;

/// The region of each placed shape, of each quadrant, and of the three counts.
inline constexpr std::array<std::uint8_t, 53> kRegionOf = {
    0, 2, 3, 1, 0, 0, 2, 2, 3, 3, 1, 1, 4, 5, 7, 6, 0, 2, 3, 1, 0, 2, 3, 1, 0, 2, 3,
    1, 8, 8, 5, 4, 6, 7, 5, 4, 6, 7, 5, 4, 6, 7, 5, 4, 6, 7, 4, 5, 6, 7, 8, 8, 8};

/// A side, its two corners and the whole board.
constexpr std::array<std::size_t, 4> regions_around(std::size_t side) {
  return {side, kFirstCorner + side, kFirstCorner + ((side + 1) % kSides), kWholeBoard};
}

/// How many features those have.
inline constexpr int kFeaturesAround = static_cast<int>(
    std::ranges::count(kRegionOf, 0) + (2 * std::ranges::count(kRegionOf, kFirstCorner)) +
    std::ranges::count(kRegionOf, kWholeBoard));

ROUNDROBIN_BEGIN_PATH

/// What the network is told of a position: a row of its weights for each feature.
class Features {
 public:
  static constexpr std::size_t kCount = kRegionOf.size();

  [[gnu::always_inline]] Features(const Patterns& patterns, Position position, Bitboard moves)
      : contents_(patterns.contents(position)),
        empty_(~(position.own | position.other)),
        moves_(moves),
        other_moves_(legal_moves(position.passed())) {
    // Loading a number is quicker than taking it out of a vector, as compilers prefer to.
    asm("" : "+m"(contents_));
  }

  [[nodiscard, gnu::always_inline]] std::size_t row(std::size_t feature) const {
    if (feature < kPlacedShapes.size())
      return kShapeStarts[kPlacedShapes[feature]] + contents_[feature];
    switch (feature - kPlacedShapes.size()) {
      case 0: return quadrant_row(Square{0});
      case 1: return quadrant_row(Square{7});
      case 2: return quadrant_row(Square{63});
      case 3: return quadrant_row(Square{56});
      case 4: return kEmptiesRows + size(empty_);
      case 5: return kOwnMovesRows + size(moves_);
      default: return kOtherMovesRows + size(other_moves_);
    }
  }

 private:
  [[gnu::always_inline]] static std::size_t size(Bitboard set) {
    return static_cast<std::size_t>(count(set));
  }

  /// A quadrant's empty squares, each side's moves there, and who can take its corner.
  [[nodiscard, gnu::always_inline]] std::size_t quadrant_row(Square corner) const {
    const Bitboard quadrant = quadrant_of(corner);
    std::size_t number = size(empty_ & quadrant);
    for (const Bitboard moves : {moves_, other_moves_}) {
      number = (16 * number) + (2 * std::min<std::size_t>(size(moves & quadrant), 7)) +
               ((moves >> static_cast<int>(corner)) & 1);
    }
    return kQuadrantRows + number;
  }

  Contents contents_;
  Bitboard empty_;
  Bitboard moves_;
  Bitboard other_moves_;
};

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
