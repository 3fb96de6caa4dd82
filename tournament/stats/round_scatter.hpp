#pragma once

#include <cstddef>
#include <vector>

#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// How the players' points vary together from round to round. Pairings that share an opening move
/// together, and only whole rounds show it.
class RoundScatter {
 public:
  explicit RoundScatter(std::size_t players = 0) : sums_(players) {}

  /// A round in which every pairing played all its games, and played them for the first time.
  void add(const std::vector<double>& points) {
    const std::size_t players = sums_.size();
    products_.resize(players * players);
    ++rounds_;
    for (std::size_t a = 0; a < players; ++a) {
      sums_[a] += points[a];
      for (std::size_t b = 0; b < players; ++b)
        products_[(a * players) + b] += points[a] * points[b];
    }
  }

  [[nodiscard]] double rounds() const { return rounds_; }

  /// The sum over rounds of the product of two players' departures from their means.
  [[nodiscard]] double between(std::size_t a, std::size_t b) const {
    if (rounds_ == 0) return 0;
    return products_[(a * sums_.size()) + b] - (sums_[a] * sums_[b] / rounds_);
  }

 private:
  double rounds_ = 0;
  std::vector<double> sums_;
  std::vector<double> products_;
};

}  // namespace roundrobin
