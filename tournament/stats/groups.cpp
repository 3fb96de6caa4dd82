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
  if (above == below) return Bound::Loose;
  return above ? Bound::AtLeast : Bound::AtMost;
}

void mark_bounds(const std::vector<PlayerId>& members, const Reach& scored,
                 std::optional<PlayerId> anchor, Groups& groups) {
  const auto tier_size = [&](PlayerId player) {
    return std::ranges::count(groups.tier, groups.tier[player]);
  };
  const bool anchored = anchor && std::ranges::count(members, *anchor) > 0;
  const PlayerId reference = anchored ? *anchor : *std::ranges::max_element(members, {}, tier_size);
  const bool has_reference = anchored || tier_size(reference) > 1 || members.size() == 1;
  for (const PlayerId player : members) {
    if (has_reference && groups.tier[player] == groups.tier[reference]) continue;
    if (has_reference) {
      groups.bound[player] = bound_of(scored(player, reference), scored(reference, player));
      continue;
    }
    const auto beaten =
        std::ranges::count_if(members, [&](PlayerId b) { return scored(player, b); });
    const auto beaters =
        std::ranges::count_if(members, [&](PlayerId b) { return scored(b, player); });
    groups.bound[player] = bound_of(beaters == 1, beaten == 1);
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
