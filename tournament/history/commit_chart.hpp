#pragma once

#include "tournament/report/charts.hpp"
#include "tournament/stats/mean.hpp"

namespace roundrobin {

struct CommitPoint {
  /// A significant change from the point before.
  struct Mark {
    std::string text;
    bool is_gain = false;
  };

  std::string name;
  std::string tip;
  bool is_broken = false;
  std::optional<double> value{};
  std::optional<Range> interval{};
  std::optional<Mark> step{};
};

/// The commits from left to right, as SVG. Empty if none has a value.
std::string commit_chart(std::string_view title, const AxisStyle& up,
                         const std::vector<CommitPoint>& points);

}  // namespace roundrobin
