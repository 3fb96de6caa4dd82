#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/othello/position.hpp"

namespace roundrobin::othello {

/// The classic worth of a square: corners are prized, and their neighbours give corners away.
constexpr Score weight_of(Square square) {
  constexpr std::array<std::array<Score, 4>, 4> kQuadrant = {
      {{120, -20, 20, 5}, {-20, -40, -5, -5}, {20, -5, 15, 3}, {5, -5, 3, 3}}};
  const std::size_t rank = static_cast<std::size_t>(square) / 8;
  const std::size_t file = static_cast<std::size_t>(square) % 8;
  return kQuadrant[std::min(rank, 7 - rank)][std::min(file, 7 - file)];
}

struct WeightClass {
  Score weight;
  Bitboard squares;
};

/// The squares grouped by weight, best first.
inline constexpr auto kWeightClasses = [] {
  constexpr std::array kWeights = {120, 20, 15, 5, 3, -5, -20, -40};
  std::array<WeightClass, kWeights.size()> classes{};
  for (std::size_t i = 0; i < classes.size(); ++i) {
    classes[i].weight = kWeights[i];
    for (const Square square : Squares(~Bitboard{0})) {
      if (weight_of(square) == kWeights[i]) classes[i].squares |= bit(square);
    }
  }
  return classes;
}();

/// The summed weights of every set of squares in each of the first four ranks.
inline constexpr auto kRankWeights = [] {
  std::array<std::array<std::int16_t, 256>, 4> sums{};
  for (std::size_t rank = 0; rank < sums.size(); ++rank) {
    for (Bitboard set = 0; set < 256; ++set) {
      Score sum = 0;
      for (const Square square : Squares(set << (8 * rank))) sum += weight_of(square);
      sums[rank][set] = static_cast<std::int16_t>(sum);
    }
  }
  return sums;
}();

/// The same for each half of those ranks, at 16 × rank + set. All are raised alike to fit a byte.
inline constexpr auto kHalfRankWeights = [] {
  constexpr Score kRaise = 80;
  std::array<std::array<std::uint8_t, 64>, 2> sums{};
  for (std::size_t half = 0; half < sums.size(); ++half) {
    for (std::size_t entry = 0; entry < sums[half].size(); ++entry) {
      sums[half][entry] =
          static_cast<std::uint8_t>(kRaise + kRankWeights[entry / 16][(entry % 16) << (4 * half)]);
    }
  }
  return sums;
}();

}  // namespace roundrobin::othello
