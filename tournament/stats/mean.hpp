#pragma once

#include <cmath>
#include <optional>

#include "tournament/stats/sample.hpp"

namespace roundrobin {

struct Range {
  double low = 0;
  double high = 0;
};

/// A figure and, if it is known, its 95% interval.
struct Measured {
  double value = 0;
  std::optional<Range> interval{};

  [[nodiscard]] Measured times(double factor) const {
    return {value * factor,
            interval ? std::optional(Range{interval->low * factor, interval->high * factor})
                     : std::nullopt};
  }
};

inline Measured as_measured(const Estimate& estimate) {
  return {estimate.score, Range{estimate.low, estimate.high}};
}

/// A sum over a count, where the items come in independent clusters: the moves of a round, say.
/// Neither may be negative.
class ClusteredMean {
 public:
  static constexpr Count kFewestClusters = 10;

  ClusteredMean() = default;
  explicit ClusteredMean(const ClusterSums& sums) : sums_(sums) {}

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

/// A mean whose clusters are rounds, and whose terms come round by round.
class MeanByRound {
 public:
  MeanByRound() = default;
  explicit MeanByRound(const ClusterSums& sums) : closed_(sums) {}

  void add(Count round, double sum, double count, bool fresh = true) {
    if (round != open_.round) *this = MeanByRound(sums());
    open_ = {round, open_.sum + sum, open_.count + count, open_.is_fresh || fresh};
  }

  void add(const MeanByRound& other_rounds) { closed_.add(other_rounds.sums()); }

  [[nodiscard]] ClusterSums sums() const {
    ClusterSums all = closed_;
    if (open_.count > 0) all.add(open_.sum, open_.count, open_.is_fresh);
    return all;
  }

  [[nodiscard]] Measured measured() const {
    const ClusteredMean all(sums());
    return {all.mean(), all.interval()};
  }

 private:
  struct OpenRound {
    Count round = 0;
    double sum = 0;
    double count = 0;
    bool is_fresh = false;
  };

  ClusterSums closed_;
  OpenRound open_;
};

}  // namespace roundrobin
