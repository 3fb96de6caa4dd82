#pragma once

#include <concepts>
#include <cstdint>

#include "engine/core/random.hpp"

namespace roundrobin {

/// A hash of a position, with the seat to move. Two positions share one by a chance of 1 in 2^64.
using PositionKey = std::uint64_t;

/// Of the words that spell out a position.
template <std::convertible_to<std::uint64_t>... Words>
constexpr PositionKey key_of(Words... words) {
  PositionKey key = 0;
  ((key = Random(key ^ static_cast<std::uint64_t>(words)).next()), ...);
  return key;
}

}  // namespace roundrobin
