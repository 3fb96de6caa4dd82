#pragma once

// Each returns SVG, or nothing if it has no data to draw.

#include <map>
#include <optional>

#include "tournament/report/canvas.hpp"
#include "tournament/stats/sample.hpp"

namespace roundrobin {

struct AxisStyle {
  std::string title;
  Axis::Scale scale = Axis::Scale::Linear;
};

/// A named estimate and, where the chart has a second axis, its cost.
struct Interval {
  std::string name;
  double value = 0;
  double margin = 0;
  /// Drawn hollow.
  bool is_bound = false;
  double cost = 0;
  /// From 1. It stands in for a name that has no room.
  std::size_t rank = 0;
};

struct Curve {
  std::string name;
  std::vector<Point> points{};
  /// Grey and dashed: a limit rather than data.
  bool is_guide = false;
};

struct Histogram {
  std::string name;
  std::map<std::int64_t, Count> counts;
  std::size_t rank = 0;
};

inline constexpr std::size_t kMostCurves = 10;

/// To the curve of that name, which it begins if need be.
void add_point(std::vector<Curve>& curves, const std::string& name, Point point);

/// A row for each.
std::string interval_chart(std::string_view title, const std::string& axis_title,
                           const std::vector<Interval>& rows);

/// Value against cost, with a line through those that nothing cheaper beats.
std::string frontier_chart(std::string_view title, const AxisStyle& cost,
                           const std::string& value_title, std::vector<Interval> points);

/// Of the first kMostCurves that have two points or more.
std::string line_chart(std::string_view title, const AxisStyle& across, const AxisStyle& up,
                       std::vector<Curve> curves);

/// A row for each, all to one scale, in one colour below 0 and another above.
std::string histogram_chart(std::string_view title, const std::string& axis_title,
                            const std::vector<Histogram>& rows);

}  // namespace roundrobin
