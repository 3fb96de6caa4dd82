#pragma once

#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// Games won, drawn and lost.
struct Wdl {
  Count wins = 0;
  Count draws = 0;
  Count losses = 0;

  void add(Count half_points) {
    wins += Count{half_points == 2};
    draws += Count{half_points == 1};
    losses += Count{half_points == 0};
  }

  void add(const Wdl& more) {
    wins += more.wins;
    draws += more.draws;
    losses += more.losses;
  }

  [[nodiscard]] Count games() const { return wins + draws + losses; }
  [[nodiscard]] Wdl reversed() const { return {.wins = losses, .draws = draws, .losses = wins}; }
};

}  // namespace roundrobin
