#include "tournament/schedule/encounter.hpp"

namespace roundrobin {

std::vector<SwissScore> swiss_scores(std::size_t players,
                                     const std::vector<Encounter>& encounters) {
  std::vector<SwissScore> scores(players);
  for (const Encounter& each : encounters) {
    if (!each.is_over) continue;
    const auto add = [&](PlayerId player, Count game_half_points) {
      SwissScore& score = scores[player];
      score.half_points +=
          Count{each.winner == player} + Count{each.winner.value_or(player) == player};
      score.games += each.games;
      score.game_half_points += game_half_points;
      score.byes += Count{!each.b};
    };
    add(each.a, each.half_points);
    if (each.b) add(*each.b, (2 * each.games) - each.half_points);
  }
  for (const Encounter& each : encounters) {
    if (!each.is_over || !each.b) continue;
    scores[each.a].buchholz += scores[*each.b].half_points;
    scores[*each.b].buchholz += scores[each.a].half_points;
  }
  return scores;
}

}  // namespace roundrobin
