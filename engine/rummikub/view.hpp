#pragma once

#include "engine/rummikub/tiles.hpp"

namespace roundrobin::rummikub {

inline constexpr Score kHighestMeld = 200;

struct Rules {
  Seat seats = 2;
  /// The least that a first play must be worth.
  Score meld = 30;
  /// Whether drawing or passing is forbidden while a play exists.
  bool must_play = false;
};

/// What a player is shown: a copy, with no way back to the pool or to another rack.
struct View {
  Rules rules{};
  Seat seat = 0;
  Table table{};
  Tiles rack{};
  PerSeat<bool> opened{};
  PerSeat<int> rack_sizes{};
  int pool = 0;

  [[nodiscard]] bool has_opened() const { return opened[seat]; }
};

/// The whole new table; or none, to draw a tile or, once the pool is empty, to pass.
struct Move {
  Table table{};

  [[nodiscard]] bool is_draw() const { return table.empty(); }
};

}  // namespace roundrobin::rummikub
