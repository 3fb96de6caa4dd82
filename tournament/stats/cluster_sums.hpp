#pragma once

#include <algorithm>

namespace roundrobin {

/// The sums behind a ratio of two totals whose terms come in independent clusters: the points and
/// the games of rounds, say.
struct ClusterSums {
  double clusters = 0;
  /// Those that did not only repeat an earlier one.
  double fresh = 0;
  double part = 0;
  double whole = 0;
  double part_squared = 0;
  double whole_squared = 0;
  double part_by_whole = 0;

  /// `times` alike clusters.
  void add(double its_part, double its_whole, bool is_fresh, double times = 1) {
    clusters += times;
    if (is_fresh) fresh += times;
    part += times * its_part;
    whole += times * its_whole;
    part_squared += times * its_part * its_part;
    whole_squared += times * its_whole * its_whole;
    part_by_whole += times * its_whole * its_part;
  }

  void add(const ClusterSums& more) {
    clusters += more.clusters;
    fresh += more.fresh;
    part += more.part;
    whole += more.whole;
    part_squared += more.part_squared;
    whole_squared += more.whole_squared;
    part_by_whole += more.part_by_whole;
  }

  /// The sum over clusters of (part - ratio * whole) squared.
  [[nodiscard]] double scatter(double ratio) const {
    return std::max(0.0,
                    part_squared - (2 * ratio * part_by_whole) + (ratio * ratio * whole_squared));
  }
};

}  // namespace roundrobin
