#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// A sum over a count, where the items come in independent clusters: the moves of a game, say.
class ClusteredMean {
 public:
  void add(double sum, double count) {
    ++clusters_;
    sum_ += sum;
    count_ += count;
    sum_squared_ += sum * sum;
    count_squared_ += count * count;
    sum_by_count_ += sum * count;
  }

  [[nodiscard]] double count() const { return count_; }
  [[nodiscard]] double mean() const { return count_ > 0 ? sum_ / count_ : 0; }

  /// Half the width of the 95% interval, by the delta method; empty for too few clusters.
  [[nodiscard]] std::optional<double> margin() const {
    constexpr double kFewestClusters = 10;
    if (clusters_ < kFewestClusters || count_ == 0) return std::nullopt;
    const double scatter =
        sum_squared_ - (2 * mean() * sum_by_count_) + (mean() * mean() * count_squared_);
    const double student = kZ95 * (1 + ((1 + (kZ95 * kZ95)) / (4 * (clusters_ - 1))));
    return student * std::sqrt(std::max(0.0, scatter) * clusters_ / (clusters_ - 1)) / count_;
  }

 private:
  double clusters_ = 0;
  double sum_ = 0;
  double count_ = 0;
  double sum_squared_ = 0;
  double count_squared_ = 0;
  double sum_by_count_ = 0;
};

}  // namespace roundrobin
