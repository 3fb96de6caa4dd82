#pragma once

// The kinds of figure. Each is empty if it has no data to draw.

#include <map>

#include "tournament/figure/plot.hpp"

namespace roundrobin {

/// More would not be legible on one page.
inline constexpr std::size_t kMostChartRows = 60;
inline constexpr std::size_t kMostCurves = 10;

struct ChartRow {
  std::string name;
  Measured figure{};
  bool is_bound = false;
  /// From 1, or 0 for none. Shortened names can look alike, and this tells them apart.
  std::size_t rank = 0;
};

/// A player's strength, and what it costs.
struct Bargain {
  ChartRow strength;
  Measured cost{};
  /// Empty if it has none.
  std::string family{};
  /// What sets it apart in its family, such as `depth 3`.
  std::string effort{};
};

struct Curve {
  std::string name;
  std::vector<DataPoint> marks{};
  /// Grey and dashed: a limit rather than data.
  bool is_guide = false;
};

struct Histogram {
  ChartRow row;
  std::map<std::int64_t, Count> counts;
};

/// To the curve of that name, which it begins if need be.
void add_point(std::vector<Curve>& curves, const std::string& name, DataPoint mark);

/// A row for each of the first kMostChartRows, and a line down at `guide`.
Plot row_chart(const Quantity& across, std::vector<ChartRow> rows,
               std::optional<double> guide = {});

/// With each family joined, and steps through the players that nothing cheaper beats.
Plot frontier_chart(const Quantity& cost, const Quantity& strength, std::vector<Bargain> players);

/// Of the first kMostCurves that have two points or more.
Plot line_chart(const Quantity& across, const Quantity& up, std::vector<Curve> curves);

/// A row for each, all to one scale, in one colour below 0 and another above.
Plot histogram_chart(const Quantity& across, const std::vector<Histogram>& rows);

/// A table with these columns of text, and then each quantity with the ends of its interval.
Table chart_data(const std::vector<std::string>& keys, const std::vector<Quantity>& quantities);
void add_data(std::vector<Cell> texts, const std::vector<Measured>& figures, Table& data);

/// The values and the ends of the intervals, on one side of the marks.
std::vector<double> extent_of(const std::vector<Trace>& traces, Measured DataPoint::* side);

}  // namespace roundrobin
