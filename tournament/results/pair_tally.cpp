#include "tournament/results/pair_tally.hpp"

#include <utility>

namespace roundrobin {

void PairTally::add(Count half_points, Hash play, Hash game, bool is_blank) {
  round_.is_blank &= is_blank;
  results.add(half_points);
  if (round_.games++ == 0) round_.first_play = play;
  round_.half_points += half_points;
  round_.mirrored &= play == round_.first_play;
  round_.has_new_game |= distinct.add(game) != DistinctSet::Sighting::Known;
}

bool PairTally::end_round(Round round, Round opening) {
  const OpenRound closed = std::exchange(round_, {});
  bool fresh = closed.has_new_game;
  if (opening != round) {
    // Past the cap the earlier games are forgotten, so go by the openings that are remembered.
    if (opening < remembered_) varies_ = fresh;
    fresh &= varies_;
  }
  if (!distinct.overflowed()) remembered_ = round + 1;

  meeting.sample.add(closed.games, closed.half_points, fresh);
  if (closed.is_blank) blank.add(closed.games, closed.half_points, fresh);
  if (closed.games == 2) ++pentanomial[closed.half_points];
  if (closed.games > 1 && closed.mirrored) ++mirrored_rounds;
  return fresh;
}

}  // namespace roundrobin
