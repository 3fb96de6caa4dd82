#pragma once

#include <vector>

#include "strategies/core/judgement.hpp"
#include "tournament/run/record.hpp"
#include "tournament/stats/mean.hpp"

namespace roundrobin {

struct Blunder : Judgement {
  GameId game = 0;

  [[nodiscard]] Score loss() const { return best_score - score; }
};

/// One player's judged moves.
struct Accuracy {
  static constexpr std::size_t kBlundersKept = 3;

  /// Takes all the judgements of a game in which the player had this seat.
  void add(const Record& record, Seat seat, const std::vector<Judgement>& judgements);

  ClusteredMean loss;
  Count perfect_moves = 0;
  /// Games in which it had a won position, and those of them that it did not win.
  Count won_games = 0;
  Count thrown_away = 0;
  /// The worst first.
  std::vector<Blunder> blunders;
};

}  // namespace roundrobin
