#pragma once

// Seeded experiments in which the truth is known, to see how often the statistics are right.

#include <string>
#include <vector>

#include "tournament/stats/sprt.hpp"

namespace roundrobin {

/// A made-up field. In each game, a player's lead is its strength less its rival's, plus what the
/// opening gives; logistic noise then decides.
struct World {
  std::string name;
  std::vector<Elo> strengths;
  /// The spread of what an opening gives the first seat, which makes pairs split.
  Elo seat_bias = 0;
  /// The spread of what an opening gives a player in all its games, which makes pairs and
  /// pairings agree.
  Elo affinity = 0;
  /// A lead within this is a draw.
  Elo draw_margin = 0;
};

std::vector<World> worlds();

struct Truth {
  std::vector<double> scores;
  std::vector<Elo> ratings;
  /// Every score is between 0.2 and 0.8, and at most three quarters of any pair's rounds split.
  bool is_middling = true;
};

/// From one very long run.
Truth truth_of(const World& world, Count games);

/// The share of 95% intervals that held the truth.
struct Coverage {
  double scores = 0;
  double ratings = 0;
};

Coverage coverage(const World& world, const Truth& truth, Count games, int trials);

/// How often the test gives the other verdict when `truth` holds exactly. For the logistic model.
double sprt_error_rate(const Sprt& sprt, Verdict truth, int trials);

/// How often `check` fails real baselines when three players have their random ties reshuffled.
double false_alarm_rate(Count games, int trials);

}  // namespace roundrobin
