#include "tournament/stats/sample.hpp"

#include <algorithm>
#include <cmath>

namespace roundrobin {

Elo elo_of(double score) { return 400 * std::log10(score / (1 - score)); }

double score_of(Elo elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

void Sample::add(Count games, Count half_points, bool fresh, Count times) {
  sums_.add(static_cast<double>(half_points) / 2, static_cast<double>(games), fresh,
            static_cast<double>(times));
}

Sample Sample::without(const Sample& part) const {
  Sample rest = discounting(part);
  for (const auto sum :
       {&ClusterSums::clusters, &ClusterSums::part, &ClusterSums::whole, &ClusterSums::part_squared,
        &ClusterSums::whole_squared, &ClusterSums::part_by_whole})
    rest.sums_.*sum -= part.sums_.*sum;
  return rest;
}

Sample Sample::discounting(const Sample& part) const {
  Sample all = *this;
  all.sums_.fresh -= part.sums_.fresh;
  return all;
}

Estimate Sample::estimate() const {
  const double mean = score();
  if (sums_.fresh <= 1) return {.score = mean};
  const double size = sums_.whole / sums_.clusters;
  const double trials =
      (sums_.fresh - 1) / dispersion(scatter(mean) * sums_.fresh / sums_.clusters,
                                     sums_.fresh * size * size * mean * (1 - mean), size * size);
  return binomial_estimate(mean, trials);
}

Estimate Sample::pooled_estimate() const {
  const double size = sums_.whole / sums_.clusters;
  if (sums_.fresh <= 1 || size == 2) return estimate();
  // The prior is one round of independent trials, whose variance is never quite 0.
  const double shrunk = (sums_.part + 1) / (sums_.whole + 2);
  const double variance = shrunk * (1 - shrunk);
  const double spread = (scatter(score()) * sums_.fresh / sums_.clusters) + (size * variance);
  const double trials = (sums_.fresh - 1) * sums_.fresh * size * size * variance / spread;
  // Trials that all agree show no spread, and are still no better than independent ones.
  const double most = score() == 0 || score() == 1 ? sums_.fresh * size : trials;
  return binomial_estimate(score(),
                           std::min(trials, most) * std::pow(kZ95 / student95(sums_.fresh + 1), 2));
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
