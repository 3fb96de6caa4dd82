#pragma once

#include <cstdint>

#include "engine/rummikub/view.hpp"

namespace roundrobin::rummikub {

struct Solution {
  /// The rack tiles placed; 0 if there is no play.
  int tiles = 0;
  /// The whole new table, if there is a play.
  Table table{};
  /// The states that the search expanded.
  std::uint64_t expansions = 0;
};

/// A play that places as many of `rack`, some or all of the player's tiles, as any play can.
Solution most_tiles(const View& view, const Tiles& rack);

}  // namespace roundrobin::rummikub
