#include "tournament/stats/sample.hpp"

#include <algorithm>
#include <cmath>

namespace roundrobin {

Elo elo_of(double score) { return 400 * std::log10(score / (1 - score)); }

double score_of(Elo elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

void Sample::add(Count games, Count half_points, bool fresh, Count times) {
  const auto weight = static_cast<double>(times);
  const auto size = static_cast<double>(games);
  const double points = static_cast<double>(half_points) / 2;
  rounds_ += weight;
  if (fresh) fresh_ += weight;
  games_ += weight * size;
  points_ += weight * points;
  games_squared_ += weight * size * size;
  points_squared_ += weight * points * points;
  games_by_points_ += weight * size * points;
}

double Sample::scatter(double expected) const {
  return std::max(0.0, points_squared_ - (2 * expected * games_by_points_) +
                           (expected * expected * games_squared_));
}

Sample Sample::without(const Sample& part) const {
  Sample rest = discounting(part);
  for (const auto sum :
       {&Sample::rounds_, &Sample::games_, &Sample::points_, &Sample::games_squared_,
        &Sample::points_squared_, &Sample::games_by_points_})
    rest.*sum -= part.*sum;
  return rest;
}

Sample Sample::discounting(const Sample& part) const {
  Sample all = *this;
  all.fresh_ -= part.fresh_;
  return all;
}

Estimate Sample::estimate() const {
  const double mean = score();
  if (fresh_ <= 1) return {.score = mean};
  const double size = games_ / rounds_;
  const double trials =
      (fresh_ - 1) / dispersion(scatter(mean) * fresh_ / rounds_,
                                fresh_ * size * size * mean * (1 - mean), size * size);
  return binomial_estimate(mean, trials);
}

Estimate Sample::pooled_estimate() const {
  const double size = games_ / rounds_;
  if (fresh_ <= 1 || size == 2) return estimate();
  // The prior is one round of independent trials, whose variance is never quite 0.
  const double shrunk = (points_ + 1) / (games_ + 2);
  const double variance = shrunk * (1 - shrunk);
  const double spread = (scatter(score()) * fresh_ / rounds_) + (size * variance);
  const double trials = (fresh_ - 1) * fresh_ * size * size * variance / spread;
  // Trials that all agree show no spread, and are still no better than independent ones.
  const double most = score() == 0 || score() == 1 ? fresh_ * size : trials;
  return binomial_estimate(score(),
                           std::min(trials, most) * std::pow(kZ95 / student95(fresh_ + 1), 2));
}

Estimate binomial_estimate(double mean, double trials) {
  const double pull = kZ95 * kZ95 / trials;
  const double centre = (mean + (pull / 2)) / (1 + pull);
  const double reach = std::sqrt((pull * mean * (1 - mean)) + (pull * pull / 4)) / (1 + pull);
  return {.score = mean,
          .low = std::clamp(centre - reach, 0.0, mean),
          .high = std::clamp(centre + reach, mean, 1.0),
          .los = std::erfc((0.5 - mean) * std::sqrt(2 * trials)) / 2};
}

}  // namespace roundrobin
