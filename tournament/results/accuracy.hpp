#pragma once

#include <vector>

#include "strategies/core/judgement.hpp"
#include "tournament/referee/record.hpp"
#include "tournament/results/distinct.hpp"
#include "tournament/stats/mean.hpp"

namespace roundrobin {

struct Blunder : Judgement {
  GameId game = 0;

  [[nodiscard]] Score loss() const { return best_score - score; }
};

/// One player's judged moves.
struct Accuracy {
  static constexpr std::size_t kBlundersKept = 3;
  static constexpr std::size_t kRoundsRemembered = 100'000;

  /// Takes all the judgements of a game in which the player had this seat. Games come in order.
  void add(const Record& record, Seat seat, const std::vector<Judgement>& judgements);
  /// Closes the round. Call it before reading the loss.
  void end_round();

  /// Clustered by round, since games from one opening are alike, or even the same.
  ClusteredMean loss;
  Count perfect_moves = 0;
  /// Games in which it had a won position, and those of them that it did not win.
  Count won_games = 0;
  Count thrown_away = 0;
  /// The worst first.
  std::vector<Blunder> blunders;

 private:
  struct OpenRound {
    Round round = 0;
    double lost = 0;
    double moves = 0;
    Hash games = 0;
  };

  OpenRound open_;
  DistinctSet seen_{kRoundsRemembered};
};

}  // namespace roundrobin
