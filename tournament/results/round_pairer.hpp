#pragma once

#include <utility>

#include "tournament/results/hashes.hpp"
#include "tournament/results/tally.hpp"
#include "tournament/stats/paired.hpp"

namespace roundrobin {

/// Gathers one player's games into the rounds of its paired sample, leaving out repeated rounds.
class RoundPairer {
 public:
  void add(const Record& before, const Record& after, Seat seat, PairedSample& sample) {
    if (before.fixture.round != round_) close(sample);
    round_ = before.fixture.round;
    open_.games += before.fixture.seats - 1;
    open_.before += before.half_points(seat);
    open_.after += after.half_points(seat);
    open_.hash = hash_of({hash_of_play(before), hash_of_play(after)}, open_.hash);
  }

  void close(PairedSample& sample) {
    const OpenRound round = std::exchange(open_, {});
    // Past the cap, a round cannot be shown to be new.
    if (round.games > 0 && seen_.add(round.hash) == DistinctSet::Sighting::New)
      sample.add(round.games, round.before, round.after);
  }

 private:
  struct OpenRound {
    Count games = 0;
    Count before = 0;
    Count after = 0;
    Hash hash = 0;
  };

  Round round_ = 0;
  OpenRound open_;
  DistinctSet seen_{kMostDistinct};
};

}  // namespace roundrobin
