#include "tournament/stats/graph.hpp"

#include <algorithm>
#include <utility>

namespace roundrobin {

Graph Graph::reversed() const {
  Graph other(edges_.size());
  for (PlayerId from = 0; from < edges_.size(); ++from) {
    for (const PlayerId to : edges_[from]) other.connect(to, from);
  }
  return other;
}

std::vector<PlayerId> Graph::paths_from(PlayerId source, PlayerId goal) const {
  std::vector<PlayerId> before(edges_.size(), kUnreached);
  std::vector<PlayerId> queue = {source};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const PlayerId next : edges_[queue[head]]) {
      if (before[next] != kUnreached) continue;
      before[next] = queue[head];
      if (next == goal) return before;
      queue.push_back(next);
    }
  }
  return before;
}

std::vector<PlayerId> Graph::finishing_order() const {
  std::vector<PlayerId> finished;
  std::vector<bool> is_seen(edges_.size());
  std::vector<std::pair<PlayerId, std::size_t>> path;  // with the edges that each has tried
  const auto enter = [&](PlayerId player) {
    if (!is_seen[player]) path.emplace_back(player, 0);
    is_seen[player] = true;
  };
  for (PlayerId root = 0; root < edges_.size(); ++root) {
    for (enter(root); !path.empty();) {
      auto& [player, tried] = path.back();
      if (tried < edges_[player].size()) {
        enter(edges_[player][tried++]);
      } else {
        finished.push_back(player);
        path.pop_back();
      }
    }
  }
  return finished;
}

// Kosaraju's method: whoever finished last is reached only by its own component.
std::vector<PlayerId> Graph::components() const {
  std::vector<PlayerId> roots = reversed().finishing_order();
  std::ranges::reverse(roots);
  std::vector<PlayerId> first(edges_.size(), kUnreached);
  for (const PlayerId root : roots) {
    if (first[root] != kUnreached) continue;
    first[root] = root;
    std::vector<PlayerId> members = {root};
    for (std::size_t head = 0; head < members.size(); ++head) {
      for (const PlayerId next : edges_[members[head]]) {
        if (first[next] != kUnreached) continue;
        first[next] = root;
        members.push_back(next);
      }
    }
    const PlayerId least = std::ranges::min(members);
    for (const PlayerId member : members) first[member] = least;
  }
  return first;
}

}  // namespace roundrobin
