#include "tournament/stats/cycles.hpp"

#include <algorithm>
#include <set>

#include "tournament/stats/graph.hpp"

namespace roundrobin {

std::vector<Cycle> significant_cycles(std::size_t players, const std::vector<Meeting>& meetings) {
  Graph beats(players);
  for (const auto& [a, b, sample] : meetings) {
    const double tail = 0.025 / static_cast<double>(meetings.size());
    const double los = sample.estimate().los;
    if (los > 1 - tail) beats.connect(a, b);
    if (los < tail) beats.connect(b, a);
  }

  std::set<Cycle> cycles;
  const std::vector<PlayerId> component = beats.components();
  std::vector<std::size_t> sizes(players);
  for (const PlayerId first : component) ++sizes[first];
  for (PlayerId player = 0; player < players; ++player) {
    if (sizes[component[player]] == 1) continue;
    const std::vector<PlayerId> before = beats.paths_from(player, player);
    Cycle cycle = {player};
    while (before[cycle.back()] != player) cycle.push_back(before[cycle.back()]);
    std::ranges::reverse(cycle);
    std::ranges::rotate(cycle, std::ranges::min_element(cycle));
    cycles.insert(cycle);
  }
  return {cycles.begin(), cycles.end()};
}

}  // namespace roundrobin
