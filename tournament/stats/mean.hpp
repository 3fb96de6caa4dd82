#pragma once

#include <cmath>
#include <optional>

#include "tournament/stats/sample.hpp"

namespace roundrobin {

struct Range {
  double low = 0;
  double high = 0;
};

/// A sum over a count, where the items come in independent clusters: the moves of a round, say.
/// Neither may be negative.
class ClusteredMean {
 public:
  static constexpr Count kFewestClusters = 10;

  /// A cluster that only repeats an earlier one is not `fresh`, and narrows no interval.
  void add(double sum, double count, bool fresh = true) {
    ++clusters_;
    if (fresh) ++fresh_;
    sum_ += sum;
    count_ += count;
    sum_squared_ += sum * sum;
    count_squared_ += count * count;
    sum_by_count_ += sum * count;
  }

  [[nodiscard]] double count() const { return count_; }
  [[nodiscard]] double mean() const { return count_ > 0 ? sum_ / count_ : 0; }

  /// The 95% interval, by the delta method on the logarithm, since such sums are skewed. `drift` is
  /// a relative standard error that all the clusters share. Empty for too few clusters, and for
  /// clusters that all agree, which is not the same as having no spread.
  [[nodiscard]] std::optional<Range> interval(double drift = 0) const {
    const double scatter =
        sum_squared_ - (2 * mean() * sum_by_count_) + (mean() * mean() * count_squared_);
    // Large clusters pull the mean towards themselves, and so hide part of their departure from it.
    const double leverage = count_squared_ / (count_ * count_);
    if (fresh_ < kFewestClusters || scatter <= 1e-12 * sum_squared_ || !(leverage < 0.5))
      return std::nullopt;
    const double error = std::sqrt(scatter * clusters_ / fresh_) / (1 - leverage) / sum_;
    const double factor = std::exp(student95(fresh_ - 1) * std::hypot(error, drift));
    return Range{.low = mean() / factor, .high = mean() * factor};
  }

 private:
  double clusters_ = 0;
  double fresh_ = 0;
  double sum_ = 0;
  double count_ = 0;
  double sum_squared_ = 0;
  double count_squared_ = 0;
  double sum_by_count_ = 0;
};

}  // namespace roundrobin
