#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// A relation among players, such as "scored against".
class Graph {
 public:
  static constexpr PlayerId kUnreached = std::numeric_limits<PlayerId>::max();

  explicit Graph(std::size_t players) : edges_(players) {}

  void connect(PlayerId from, PlayerId to) { edges_[from].push_back(to); }
  [[nodiscard]] const std::vector<PlayerId>& after(PlayerId from) const { return edges_[from]; }
  [[nodiscard]] Graph reversed() const;

  /// For each player, the one before it on a shortest path of at least one step from `source`. The
  /// search ends once it reaches `goal`.
  [[nodiscard]] std::vector<PlayerId> paths_from(PlayerId source, PlayerId goal = kUnreached) const;

  /// For each player, the first of those that reach it and are reached by it, itself included.
  [[nodiscard]] std::vector<PlayerId> components() const;

 private:
  /// Depth first, each player after all that it leads to.
  [[nodiscard]] std::vector<PlayerId> finishing_order() const;

  std::vector<std::vector<PlayerId>> edges_;
};

}  // namespace roundrobin
