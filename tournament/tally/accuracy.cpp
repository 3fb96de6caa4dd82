#include "tournament/tally/accuracy.hpp"

namespace roundrobin {

void Accuracy::add(const Record& record, Seat seat, const std::vector<Judgement>& judgements) {
  double lost = 0;
  double moves = 0;
  bool was_winning = false;
  for (const Judgement& judgement : judgements) {
    if (judgement.seat != seat) continue;
    const Blunder move{judgement, record.fixture.id};
    ++moves;
    lost += move.loss();
    was_winning |= move.best_score > 0;
    if (move.loss() == 0) {
      ++perfect_moves;
      continue;
    }
    if (std::ranges::count(blunders, move.position, &Blunder::position) > 0) continue;
    blunders.insert(std::ranges::upper_bound(blunders, move.loss(), std::greater(), &Blunder::loss),
                    move);
    if (blunders.size() > kBlundersKept) blunders.pop_back();
  }
  if (moves > 0) loss.add(lost, moves);
  won_games += Count{was_winning};
  thrown_away += Count{was_winning && record.half_points(seat) < 2};
}

}  // namespace roundrobin
