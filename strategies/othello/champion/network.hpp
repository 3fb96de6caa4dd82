#pragma once

#include <cstring>

#include "strategies/othello/champion/features.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// The champion's evaluation. For each side of the board it adds the rows of the features along
/// that side, about its two corners and over the whole board. It squares the sums that are
/// positive, which lets features act together, and weighs the squares by the stage of the game.
class Network {
 public:
  static constexpr Score kUnit = kFineDisc;

  explicit Network(const NetworkWeights& weights) : weights_(&weights) {}

  Score operator()(Position position) const { return (*this)(position, legal_moves(position)); }

  /// `moves` are those of the side to move.
  [[gnu::noinline]] Score operator()(Position position, Bitboard moves) const {
    const Features features(patterns_, position, moves);
    const auto empty = static_cast<std::size_t>(empties(position));
    Wide weighed{};
#pragma GCC unroll 2
    for (std::size_t first = 0; first < kChannels; first += sizeof(Narrow)) {
      // A lane is two channels. Adding whole lanes, and their high bytes apart, gives both sums.
      std::array<Narrow, kRegions> both{};
      std::array<Narrow, kRegions> odd{};
#pragma GCC unroll 53
      for (std::size_t feature = 0; feature < Features::kCount; ++feature) {
        const auto row = load<Narrow>(&weights_->rows[features.row(feature)][first]);
        both[kRegionOf[feature]] += row;
        odd[kRegionOf[feature]] += row >> 8;
      }
      std::array<Wide, 4> squares{};
#pragma GCC unroll 4
      for (std::size_t side = 0; side < kSides; ++side) {
        const Narrow odd_sums = around(odd, side);
        add_squares(around(both, side) - (odd_sums << 8), squares[0], squares[2]);
        add_squares(odd_sums, squares[1], squares[3]);
      }
#pragma GCC unroll 4
      for (std::size_t byte = 0; byte < 4; ++byte) {
        weighed += (squares[byte] >> kSquareShift) *
                   load<Wide>(&weights_->outputs[empty][byte][first / 4]);
      }
    }
    std::uint32_t sum = 0;
    for (std::size_t lane = 0; lane < sizeof(Wide) / 4; ++lane) sum += weighed[lane];
    const Score margin = (static_cast<Score>(sum) / kDivisor) + weights_->biases[empty];
    return std::clamp(margin, 1 - (kSquares * kUnit), (kSquares * kUnit) - 1);
  }

 private:
  static constexpr std::size_t kBytes = kLanes > 1 ? 32 : 16;
  using Narrow = std::uint16_t __attribute__((vector_size(kBytes)));
  using Signed = std::int16_t __attribute__((vector_size(kBytes)));
  using Wide = std::uint32_t __attribute__((vector_size(kBytes)));

  static constexpr int kSquareShift = 4;
  static constexpr Score kDivisor = ((kRowScale * kRowScale) >> kSquareShift) * kOutputScale;

  template <class Vector>
  [[gnu::always_inline]] static Vector load(const void* bytes) {
    Vector vector;
    std::memcpy(&vector, bytes, sizeof vector);
    return vector;
  }

  [[gnu::always_inline]] static Narrow around(const std::array<Narrow, kRegions>& sums,
                                              std::size_t side) {
    const auto [along, first, second, whole] = regions_around(side);
    return sums[along] + sums[first] + sums[second] + sums[whole];
  }

  [[gnu::always_inline]] static void add_squares(Narrow sums, Wide& low, Wide& high) {
    const auto real = Signed(sums - (kFeaturesAround * kRowScale));
    const auto pairs = Wide(real > 0 ? real : Signed{});
    low += (pairs & 0xffff) * (pairs & 0xffff);
    high += (pairs >> 16) * (pairs >> 16);
  }

  const NetworkWeights* weights_;
  Patterns patterns_;
};

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
