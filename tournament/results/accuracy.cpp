#include "tournament/results/accuracy.hpp"

#include <utility>

#include "tournament/results/hashes.hpp"

namespace roundrobin {

std::vector<JudgedMove> for_replay(const std::vector<Judgement>& judgements) {
  std::vector<JudgedMove> moves;
  moves.reserve(judgements.size());
  for (const Judgement& each : judgements)
    moves.push_back({.ply = each.ply,
                     .score = each.score,
                     .best_score = each.best_score,
                     .best_move = each.best_move,
                     .is_estimate = each.is_estimate});
  return moves;
}

void Accuracy::add(const Record& record, Seat seat, const std::vector<Judgement>& judgements) {
  if (record.fixture.round != open_.round) end_round();
  open_.round = record.fixture.round;
  open_.games += hash_of({hash_of_play(record), seat});
  bool was_winning = false;
  for (const Judgement& judgement : judgements) {
    if (judgement.seat != seat || judgement.ply < record.opening_plies) continue;
    const Blunder move{judgement, record.fixture.id};
    ++open_.moves;
    open_.lost += move.loss();
    estimated_moves += Count{move.is_estimate};
    was_winning |= move.best_score > 0 && !move.is_estimate;
    if (move.loss() == 0) {
      ++perfect_moves;
      continue;
    }
    if (std::ranges::count(blunders, move.position, &Blunder::position) > 0) continue;
    blunders.insert(std::ranges::upper_bound(blunders, move.loss(), std::greater(), &Blunder::loss),
                    move);
    if (blunders.size() > kBlundersKept) blunders.pop_back();
  }
  won_games += Count{was_winning};
  thrown_away += Count{was_winning && record.half_points(seat) < 2};
}

void Accuracy::end_round() {
  const OpenRound closed = std::exchange(open_, {});
  if (closed.moves > 0)
    loss.add(closed.lost, closed.moves, seen_.add(closed.games) != DistinctSet::Sighting::Known);
}

}  // namespace roundrobin
