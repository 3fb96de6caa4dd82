#pragma once

// Making groups from the tiles of one number.

#include <array>
#include <cstdint>

#include "engine/rummikub/tiles.hpp"

namespace roundrobin::rummikub {

/// A suit's tiles of one number that no run takes, and how many of them must be placed.
struct Spare {
  int tiles = 0;
  int required = 0;

  /// One of kSpareCodes values.
  [[nodiscard]] constexpr int code() const { return (tiles * (tiles + 1) / 2) + required; }
};

inline constexpr int kSpareCodes = 6;

/// The four suits' codes as the digits of one number, the first suit lowest.
using SpareIndex = int;
inline constexpr std::array<SpareIndex, kSuits> kSpareDigit = {1, 6, 36, 216};
inline constexpr SpareIndex kSpareIndices = 1296;

struct Grouping {
  static constexpr std::uint8_t kImpossible = 200;

  /// The spare tiles that no group takes.
  std::uint8_t left_over = kImpossible;
  std::array<std::uint8_t, kSuits> taken{};
};

/// By the spare tiles, then by the exact number of jokers to use: the way that leaves least over.
using Groupings = std::array<std::array<Grouping, kJokers + 1>, kSpareIndices>;
const Groupings& groupings();

void lay_groups(const Grouping& grouping, Number number, int jokers, Table& table);

}  // namespace roundrobin::rummikub
