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

  /// For each player, the one before it on a shortest path of at least one step from `source`.
  [[nodiscard]] std::vector<PlayerId> paths_from(PlayerId source) const {
    std::vector<PlayerId> before(edges_.size(), kUnreached);
    std::vector<PlayerId> queue = {source};
    for (std::size_t head = 0; head < queue.size() && queue.size() <= edges_.size(); ++head) {
      for (const PlayerId next : edges_[queue[head]]) {
        if (before[next] != kUnreached) continue;
        before[next] = queue[head];
        queue.push_back(next);
      }
    }
    return before;
  }

 private:
  std::vector<std::vector<PlayerId>> edges_;
};

}  // namespace roundrobin
