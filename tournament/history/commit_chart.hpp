#pragma once

#include "tournament/figure/plot.hpp"

namespace roundrobin {

struct CommitPoint {
  /// A significant change from the point before.
  struct Change {
    std::string text;
    bool is_gain = false;
  };

  std::string name;
  std::string tip;
  bool is_broken = false;
  std::optional<double> value{};
  std::optional<Range> interval{};
  std::optional<Change> step{};
};

/// The commits from left to right. Empty if none has a value.
Plot commit_chart(const Quantity& up, const std::vector<CommitPoint>& points);

}  // namespace roundrobin
