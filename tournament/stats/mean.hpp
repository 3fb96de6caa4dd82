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
  void add(double sum, double count, bool fresh = true) { sums_.add(sum, count, fresh); }

  [[nodiscard]] double count() const { return sums_.whole; }
  [[nodiscard]] double mean() const { return sums_.whole > 0 ? sums_.part / sums_.whole : 0; }

  /// The 95% interval, by the delta method on the logarithm, since such sums are skewed. `drift` is
  /// a relative standard error that all the clusters share. Empty for too few clusters, and for
  /// clusters that all agree, which is not the same as having no spread.
  [[nodiscard]] std::optional<Range> interval(double drift = 0) const {
    const double scatter = sums_.scatter(mean());
    // Large clusters pull the mean towards themselves, and so hide part of their departure from it.
    const double leverage = sums_.whole_squared / (sums_.whole * sums_.whole);
    if (sums_.fresh < kFewestClusters || scatter <= 1e-12 * sums_.part_squared || !(leverage < 0.5))
      return std::nullopt;
    const double error =
        std::sqrt(scatter * sums_.clusters / sums_.fresh) / (1 - leverage) / sums_.part;
    const double factor = std::exp(student95(sums_.fresh - 1) * std::hypot(error, drift));
    return Range{.low = mean() / factor, .high = mean() * factor};
  }

 private:
  ClusterSums sums_;
};

}  // namespace roundrobin
