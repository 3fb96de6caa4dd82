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
  double first_seat = 0;
  /// Every score is between 0.2 and 0.8, and at most three quarters of any pair's rounds split.
  bool is_middling = true;
};

/// From one very long run.
Truth truth_of(const World& world, Count games);

/// The share of 95% intervals that held the truth.
struct Coverage {
  double scores = 0;
  double ratings = 0;
  /// Between neighbours in the standings.
  double gaps = 0;
  double first_seat = 0;
};

Coverage coverage(const World& world, const Truth& truth, Count games, int trials);

/// How well a schedule ranks a class.
struct Ordering {
  Count games = 0;
  /// The mean number of pairs that are rated the wrong way round, a tie counting half.
  double misplaced = 0;
  /// The share of the ratings' 95% intervals that held the truth.
  double covered = 0;
};

/// For 30 players whose Elo has this standard deviation, with so many games per pairing. An
/// adaptive schedule gets half the games of that round robin. Every schedule meets the same
/// classes.
Ordering ordering(const std::string& schedule, Elo spread, Count games, int trials);

/// How often `check`'s interval holds a true loss of 30 Elo against equal opponents, when the
/// change touches this share of the games.
double change_coverage(std::size_t opponents, double touched, Count games, int trials);

/// How often `grade` calls a score surely above or surely below a threshold that is the true score.
struct MarkErrors {
  double above = 0;
  double below = 0;
};

/// With its usual looks, from 20 games to 320.
MarkErrors mark_errors(double threshold, int trials);

struct SprtErrors {
  /// How often it gave the other verdict.
  double rate = 0;
  /// How often the score's interval held the truth when it stopped.
  double coverage = 0;
};

/// When `truth` holds exactly, and this share of the rounds split. For the logistic model.
SprtErrors sprt_errors(const Sprt& sprt, Verdict truth, double split, int trials);

/// How often `check` fails real baselines when three players have their random ties reshuffled.
double false_alarm_rate(Count games, int trials);

}  // namespace roundrobin
