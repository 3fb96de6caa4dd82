#pragma once

#include <cstdint>
#include <vector>

#include "engine/rummikub/view.hpp"
#include "strategies/core/strategy.hpp"

namespace roundrobin::rummikub {

struct Play {
  Table table{};
  /// From the rack.
  Tiles placed{};
};

struct Found {
  std::vector<Play> plays{};
  Boards expansions = 0;
};

enum class Queue : std::uint8_t { BreadthFirst, AStar };

/// The repair search of the Robokub project: lay a tile as a set of its own, fix the table step by
/// step, and go on from each legal table. It stops at the budget, or on emptying `rack`.
Found repair_search(const View& view, const Tiles& rack, Queue queue, Boards budget);

}  // namespace roundrobin::rummikub
