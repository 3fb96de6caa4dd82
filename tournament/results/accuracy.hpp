#pragma once

#include <map>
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

/// As much of a judgement as a replay shows, since a page has thousands of games.
struct JudgedMove {
  std::size_t ply = 0;
  Score score = 0;
  Score best_score = 0;
  std::string best_move{};
  bool is_estimate = false;
};

/// Of the games that were judged whole.
using JudgedGames = std::map<GameId, std::vector<JudgedMove>>;

std::vector<JudgedMove> for_replay(const std::vector<Judgement>& judgements);

/// One player's judged moves.
struct Accuracy {
  static constexpr std::size_t kBlundersKept = 3;
  static constexpr std::size_t kRoundsRemembered = 100'000;

  /// Takes all the judgements of a game in which the player had this seat, and leaves out the
  /// opening's. Games come in order.
  void add(const Record& record, Seat seat, const std::vector<Judgement>& judgements);
  /// Closes the round. Call it before reading the loss.
  void end_round();

  /// Clustered by round, since games from one opening are alike, or even the same.
  ClusteredMean loss;
  Count perfect_moves = 0;
  Count estimated_moves = 0;
  /// Games in which it had a position that the solver found won, and those of them that it did not
  /// win.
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
