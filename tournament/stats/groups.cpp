#include "tournament/stats/groups.hpp"

#include "tournament/stats/graph.hpp"

namespace roundrobin {
namespace {

Bound bound_of(bool above, bool below) {
  if (above == below) return above ? Bound::None : Bound::Loose;
  return above ? Bound::AtLeast : Bound::AtMost;
}

/// By player: whether it has scored, directly or through others, against the anchor of its group
/// or, without one, against all of the group. The mean depends on every member, so only those above
/// them all are above it.
std::vector<bool> above_origin(const Graph& scored, const Groups& groups,
                               std::optional<PlayerId> anchor) {
  const std::size_t players = groups.tier.size();
  std::vector<bool> is_beaten(players);
  for (PlayerId player = 0; player < players; ++player) {
    for (const PlayerId rival : scored.after(player)) {
      if (groups.tier[rival] != groups.tier[player]) is_beaten[groups.tier[rival]] = true;
    }
  }
  // A tier that nobody has beaten is above all others only if there is no second one.
  std::vector<std::size_t> unbeaten_tiers(players);
  for (PlayerId player = 0; player < players; ++player) {
    if (groups.tier[player] == player && !is_beaten[player]) ++unbeaten_tiers[groups.group[player]];
  }
  const std::vector<PlayerId> towards_anchor =
      anchor ? scored.reversed().paths_from(*anchor) : std::vector<PlayerId>();
  std::vector<bool> is_above(players);
  for (PlayerId player = 0; player < players; ++player) {
    const std::size_t group = groups.group[player];
    is_above[player] = anchor && groups.group[*anchor] == group
                           ? player == anchor || towards_anchor[player] != Graph::kUnreached
                           : !is_beaten[groups.tier[player]] && unbeaten_tiers[group] == 1;
  }
  return is_above;
}

}  // namespace

Groups find_groups(std::size_t players, const std::vector<Meeting>& meetings,
                   std::optional<PlayerId> anchor) {
  Graph met_graph(players);
  Graph scored_graph(players);
  for (const auto& [a, b, sample] : meetings) {
    if (sample.games() == 0) continue;
    met_graph.connect(a, b);
    met_graph.connect(b, a);
    if (sample.score() > 0) scored_graph.connect(a, b);
    if (sample.score() < 1) scored_graph.connect(b, a);
  }

  Groups groups{.group = {}, .tier = scored_graph.components(), .bound = {}};
  std::size_t count = 0;
  for (const PlayerId first : met_graph.components())
    groups.group.push_back(first == groups.group.size() ? count++ : groups.group[first]);
  const std::vector<bool> above = above_origin(scored_graph, groups, anchor);
  const std::vector<bool> below = above_origin(scored_graph.reversed(), groups, anchor);
  for (PlayerId player = 0; player < players; ++player)
    groups.bound.push_back(bound_of(above[player], below[player]));
  return groups;
}

}  // namespace roundrobin
