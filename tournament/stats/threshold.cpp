#include "tournament/stats/threshold.hpp"

#include <algorithm>
#include <cmath>

namespace roundrobin {

std::vector<Count> doubling_looks(Count first, Count most) {
  std::vector<Count> looks = {first};
  while (looks.back() < most) looks.push_back(std::min(2 * looks.back(), most));
  return looks;
}

bool reaches(double score, double threshold) {
  constexpr double kRounding = 1e-12;
  return score + kRounding >= threshold;
}

bool is_within_chance(const Estimate& estimate, double threshold, std::size_t looks) {
  if (threshold == 0) return false;
  const double edge = reaches(estimate.score, threshold) ? estimate.low : estimate.high;
  if (edge == 0 || edge == 1 || threshold == estimate.score) return true;
  if (threshold == 1) return false;
  // Wilson's interval ends where this distance is kZ95 standard errors.
  const auto distance = [&](double truth) {
    return std::abs(estimate.score - truth) / std::sqrt(truth * (1 - truth));
  };
  const double needed = kZ95 + (0.5 * std::log(static_cast<double>(looks)));
  return kZ95 * distance(threshold) < needed * distance(edge);
}

}  // namespace roundrobin
