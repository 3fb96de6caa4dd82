#pragma once

#include <array>
#include <cstdint>

#include "tournament/stats/cluster_sums.hpp"

namespace roundrobin {

using Count = std::uint64_t;
using Elo = double;

/// A player's index in its field.
using PlayerId = std::uint32_t;

/// Rounds of two games by their score: LL, LD, DD (or WL), WD, WW.
using Pentanomial = std::array<Count, 5>;

/// Intervals are 95%: this many standard errors either side.
inline constexpr double kZ95 = 1.959963984540054;

Elo elo_of(double score);
double score_of(Elo elo);

/// How much rounds scatter, as a share of the most that their score allows. The prior is worth two
/// middling rounds, and keeps a sample whose rounds all agree from claiming certainty. `unit` is
/// the square of a round's full score in the terms of the other two.
constexpr double dispersion(double scatter, double most_scatter, double unit) {
  return (scatter + (0.375 * unit)) / (most_scatter + (0.5 * unit));
}

struct Estimate {
  double score = 0.5;
  double low = 0;
  double high = 1;
  /// The likelihood of superiority: the chance that the true score is above one half.
  double los = 0.5;
};

/// Student's t for a 95% interval, to second order in the degrees of freedom.
constexpr double student95(double freedom) {
  return kZ95 + (2.3723 / freedom) + (2.8225 / (freedom * freedom));
}

/// Wilson's interval for a share of independent trials.
Estimate binomial_estimate(double mean, double trials);

/// One side's results, sampled by rounds, since the games of a round are not independent.
class Sample {
 public:
  /// `times` alike rounds. A round that only repeats earlier games is not `fresh`: it counts
  /// towards the score but not towards the confidence in it.
  void add(Count games, Count half_points, bool fresh = true, Count times = 1);

  /// As if those of its rounds had not been played.
  [[nodiscard]] Sample without(const Sample& part) const;
  /// With those of its rounds no longer fresh.
  [[nodiscard]] Sample discounting(const Sample& part) const;

  [[nodiscard]] double rounds() const { return sums_.clusters; }
  [[nodiscard]] double fresh_rounds() const { return sums_.fresh; }
  [[nodiscard]] double games() const { return sums_.whole; }
  [[nodiscard]] double score() const { return sums_.whole > 0 ? sums_.part / sums_.whole : 0.5; }

  /// The sum over rounds of (points - expected * games) squared.
  [[nodiscard]] double scatter(double expected) const { return sums_.scatter(expected); }

  /// Wilson's interval on the effective number of independent trials.
  [[nodiscard]] Estimate estimate() const;
  /// The same for rounds of many loosely related trials, which never all agree as a pair's two
  /// games may: the first seat's games of a round, or the positions of a game.
  [[nodiscard]] Estimate pooled_estimate() const;

 private:
  // Sums of halves and quarters, which doubles hold exactly.
  ClusterSums sums_;
};

}  // namespace roundrobin
