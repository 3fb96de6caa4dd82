#include "tournament/stats/groups.hpp"

#include <algorithm>

#include "tournament/stats/graph.hpp"

namespace roundrobin {
namespace {

/// Who can be reached from whom; everyone reaches themselves.
class Reach {
 public:
  Reach(const Graph& graph, std::size_t players) {
    for (PlayerId from = 0; from < players; ++from) before_.push_back(graph.paths_from(from));
  }

  bool operator()(PlayerId from, PlayerId to) const {
    return from == to || before_[from][to] != Graph::kUnreached;
  }

  /// The first player that reaches this one and is reached by it.
  [[nodiscard]] PlayerId first_peer(PlayerId player) const {
    PlayerId peer = 0;
    while (!(*this)(peer, player) || !(*this)(player, peer)) ++peer;
    return peer;
  }

 private:
  std::vector<std::vector<PlayerId>> before_;
};

Bound bound_of(bool above, bool below) {
  if (above == below) return above ? Bound::None : Bound::Loose;
  return above ? Bound::AtLeast : Bound::AtMost;
}

void mark_bounds(const std::vector<PlayerId>& members, const Reach& scored,
                 std::optional<PlayerId> anchor, Groups& groups) {
  // The mean depends on every member, so only those above or below them all have a direction.
  const bool anchored = anchor && std::ranges::count(members, *anchor) > 0;
  const std::vector<PlayerId> origin = anchored ? std::vector{*anchor} : members;
  for (const PlayerId player : members) {
    groups.bound[player] = bound_of(
        std::ranges::all_of(origin, [&](PlayerId other) { return scored(player, other); }),
        std::ranges::all_of(origin, [&](PlayerId other) { return scored(other, player); }));
  }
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
  const Reach met(met_graph, players);
  const Reach scored(scored_graph, players);

  Groups groups;
  groups.bound.resize(players, Bound::None);
  std::vector<std::vector<PlayerId>> members;
  for (PlayerId player = 0; player < players; ++player) {
    const PlayerId first = met.first_peer(player);
    if (first == player) members.emplace_back();
    groups.group.push_back(first == player ? members.size() - 1 : groups.group[first]);
    groups.tier.push_back(scored.first_peer(player));
    members[groups.group.back()].push_back(player);
  }
  for (const auto& group : members) mark_bounds(group, scored, anchor, groups);
  return groups;
}

}  // namespace roundrobin
