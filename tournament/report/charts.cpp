#include "tournament/report/charts.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace roundrobin {
namespace {

constexpr double kPlotHeight = 340;
constexpr double kPlotLeft = 78;
constexpr double kPlotRight = Canvas::kWidth - 28;
constexpr double kLineHeight = 20;

/// A canvas with the rows' names down its left side.
template <class Row>
  requires std::same_as<Row, Interval> || std::same_as<Row, Histogram>
Canvas canvas_with_rows(std::string_view title, const std::vector<Row>& rows, double row_height) {
  // Shortened names can look alike, so each has its number too.
  std::vector<std::string> labels;
  double widest = 0;
  for (const Row& row : rows) {
    labels.push_back(std::to_string(row.rank) + "\u2002" + Canvas::shortened(row.name));
    widest = std::max(widest, Canvas::width_of(labels.back()));
  }
  Canvas canvas(title, widest + 26, kPlotRight, row_height * static_cast<double>(rows.size()));
  double middle = Canvas::kTop + (row_height / 2);
  for (const std::string& label : labels) {
    canvas.text({12, middle}, label);
    middle += row_height;
  }
  return canvas;
}

std::vector<double> ends_of(const std::vector<Interval>& intervals) {
  std::vector<double> ends;
  for (const Interval& each : intervals)
    ends.insert(ends.end(), {each.value - each.margin, each.value + each.margin});
  return ends;
}

/// Puts labels beside their marks where they cover nothing, and leaves out those with no room.
class Labeller {
 public:
  explicit Labeller(Canvas& canvas) : canvas_(canvas) {}

  void avoid(Point from, Point to) { taken_.push_back({from, to}); }

  bool label(Point mark, const std::string& text) {
    const double width = Canvas::width_of(text);
    for (const double rise : {0, -13, 13, -27, 27}) {
      for (const double side : {1, -1}) {
        const Point near{mark.x + (side * (rise == 0 ? 9 : 14)), mark.y + rise};
        const Box box{{std::min(near.x, near.x + (side * width)), near.y - 6.5},
                      {std::max(near.x, near.x + (side * width)), near.y + 6.5}};
        if (!is_free(box)) continue;
        if (rise != 0)
          canvas_.line({mark, {near.x - side, near.y}}, {.colour = Pen::grey().colour}, 0.7);
        canvas_.text(near, text, side > 0 ? Anchor::Start : Anchor::End);
        taken_.push_back(box);
        return true;
      }
    }
    return false;
  }

 private:
  struct Box {
    Point from;
    Point to;
  };

  [[nodiscard]] bool is_free(const Box& box) const {
    return box.from.x > canvas_.left() && box.to.x < Canvas::kWidth &&
           box.from.y > Canvas::kTop - 10 && box.to.y < canvas_.bottom() &&
           std::ranges::none_of(
               taken_,
               [&](const Box& other) {
                 return box.from.x < other.to.x && other.from.x < box.to.x &&
                        box.from.y < other.to.y && other.from.y < box.to.y;
               });
  }

  Canvas& canvas_;
  std::vector<Box> taken_;
};

/// Each histogram's shares in bins of `width`, where bin 0 holds only 0.
std::map<std::int64_t, double> shares_in_bins(const Histogram& histogram, std::int64_t width) {
  double all = 0;
  for (const auto& [value, count] : histogram.counts) all += static_cast<double>(count);
  std::map<std::int64_t, double> shares;
  for (const auto& [value, count] : histogram.counts)
    shares[(value + (value < 0 ? 1 - width : width - 1)) / width] +=
        static_cast<double>(count) / all;
  return shares;
}

}  // namespace

void add_point(std::vector<Curve>& curves, const std::string& name, Point point) {
  const auto found = std::ranges::find(curves, name, &Curve::name);
  (found == curves.end() ? curves.emplace_back(Curve{.name = name}) : *found)
      .points.push_back(point);
}

std::string interval_chart(std::string_view title, const std::string& axis_title,
                           const std::vector<Interval>& rows) {
  if (rows.empty()) return {};
  const Axis axis(axis_title, Axis::Scale::Linear, ends_of(rows));
  const double row_height = rows.size() > 20 ? 18 : 26;
  Canvas canvas = canvas_with_rows(title, rows, row_height);
  canvas.x_axis(axis);
  double middle = Canvas::kTop + (row_height / 2);
  for (const Interval& row : rows) {
    canvas.line({{canvas.x(axis, row.value - row.margin), middle},
                 {canvas.x(axis, row.value + row.margin), middle}},
                Pen::of_series(0));
    canvas.mark({canvas.x(axis, row.value), middle}, Pen::of_series(0), row.name, row.is_bound);
    middle += row_height;
  }
  return canvas.svg();
}

std::string frontier_chart(std::string_view title, const AxisStyle& cost,
                           const std::string& value_title, std::vector<Interval> points) {
  std::erase_if(points, [](const Interval& point) { return point.cost <= 0; });
  if (points.size() < 2) return {};
  std::ranges::stable_sort(
      points, {}, [](const Interval& point) { return std::pair(point.cost, -point.value); });
  const Axis across(cost.title, cost.scale, {points.front().cost, points.back().cost});
  const Axis up(value_title, Axis::Scale::Linear, ends_of(points));
  const bool is_crowded = points.size() > 20;
  Canvas canvas(title, kPlotLeft, kPlotRight, is_crowded ? 1.5 * kPlotHeight : kPlotHeight);
  canvas.x_axis(across);
  canvas.y_axis(up);
  const auto place = [&](const Interval& point, double shift = 0) {
    return Point{canvas.x(across, point.cost), canvas.y(up, point.value + shift)};
  };

  std::vector<Interval> efficient;
  std::vector<Interval> others;
  std::vector<Point> steps;
  for (const Interval& point : points) {
    const bool is_efficient = efficient.empty() || point.value > efficient.back().value;
    (is_efficient ? efficient : others).push_back(point);
    if (is_efficient && !steps.empty()) steps.push_back({place(point).x, steps.back().y});
    if (is_efficient) steps.push_back(place(point));
  }
  canvas.line(steps, Pen::of_series(1), 1);

  Labeller labeller(canvas);
  for (std::size_t step = 1; step < steps.size(); ++step)
    labeller.avoid({steps[step - 1].x, steps[step].y}, {steps[step].x, steps[step - 1].y});
  for (const auto& [group, pen] :
       {std::pair(&others, Pen::of_series(0)), std::pair(&efficient, Pen::of_series(1))}) {
    for (const Interval& point : *group) {
      const Point at = place(point);
      canvas.line({place(point, -point.margin), place(point, point.margin)}, {.colour = pen.colour},
                  1);
      canvas.mark(at, pen, point.name, point.is_bound);
      labeller.avoid({at.x - 6, at.y - 6}, {at.x + 6, at.y + 6});
    }
  }
  for (const std::vector<Interval>* group : {&efficient, &others}) {
    for (const Interval& point : *group) {
      const bool may_be_named = group == &efficient || !is_crowded;
      if (may_be_named && point.name == Canvas::shortened(point.name) &&
          labeller.label(place(point), point.name))
        continue;
      labeller.label(place(point), '#' + std::to_string(point.rank));
    }
  }
  return canvas.svg();
}

std::string line_chart(std::string_view title, const AxisStyle& across, const AxisStyle& up,
                       std::vector<Curve> curves) {
  for (Curve& curve : curves) {
    std::erase_if(curve.points,
                  [&](Point point) { return up.scale != Axis::Scale::Linear && point.y <= 0; });
    std::ranges::stable_sort(curve.points, {}, &Point::x);
  }
  std::erase_if(curves, [](const Curve& curve) {
    return curve.points.empty() || curve.points.front().x == curve.points.back().x;
  });
  if (curves.empty()) return {};
  curves.resize(std::min(curves.size(), kMostCurves));
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Curve& curve : curves) {
    for (const auto& [x, y] : curve.points) {
      xs.push_back(x);
      ys.push_back(y);
    }
  }
  const Axis x_axis(across.title, across.scale, xs);
  const Axis y_axis(up.title, up.scale, ys);
  const std::size_t legend_rows = (curves.size() + 1) / 2;
  Canvas canvas(title, kPlotLeft, kPlotRight, kPlotHeight,
                (kLineHeight * static_cast<double>(legend_rows)) + 8);
  canvas.x_axis(x_axis);
  canvas.y_axis(y_axis);
  for (std::size_t index = 0; index < curves.size(); ++index) {
    const Curve& curve = curves[index];
    const Pen pen = curve.is_guide ? Pen::grey() : Pen::of_series(index);
    const std::size_t row = index / 2;
    const Point key{index % 2 == 0 ? 40 : 380.0, canvas.bottom() + Canvas::kBelowPlot + 10 +
                                                     (kLineHeight * static_cast<double>(row))};
    std::vector<Point> places;
    places.reserve(curve.points.size() + 1);
    for (const auto& [x, y] : curve.points)
      places.push_back({canvas.x(x_axis, x), canvas.y(y_axis, y)});
    canvas.line(places, pen);
    canvas.line({key, {key.x + 36, key.y}}, pen);
    canvas.text({key.x + 44, key.y}, Canvas::shortened(curve.name, 38));
    if (curve.is_guide || places.size() > 20) continue;
    places.push_back({key.x + 18, key.y});
    for (const Point at : places) canvas.mark(at, pen);
  }
  return canvas.svg();
}

std::string histogram_chart(std::string_view title, const std::string& axis_title,
                            const std::vector<Histogram>& rows) {
  constexpr std::int64_t kBinsEachSide = 16;
  std::int64_t widest = 0;
  for (const Histogram& row : rows) {
    if (!row.counts.empty())
      widest = std::max({widest, -row.counts.begin()->first, row.counts.rbegin()->first});
  }
  if (widest == 0) return {};
  // An even width, since some games end only on even margins.
  const std::int64_t width = (widest + (2 * kBinsEachSide) - 1) / (2 * kBinsEachSide) * 2;
  const auto reach = static_cast<double>(widest + width);
  const Axis axis(axis_title, Axis::Scale::Linear, {-reach, reach});
  double tallest = 0;
  for (const Histogram& row : rows) {
    for (const auto& [bin, share] : shares_in_bins(row, width)) tallest = std::max(tallest, share);
  }

  const double row_height = rows.size() > 20 ? 24 : 44;
  Canvas canvas = canvas_with_rows(title, rows, row_height);
  canvas.x_axis(axis);
  const double bin_width = canvas.x(axis, static_cast<double>(width)) - canvas.x(axis, 0);
  double floor = Canvas::kTop;
  for (const Histogram& row : rows) {
    floor += row_height;
    canvas.line({{canvas.left(), floor}, {canvas.right(), floor}}, {.colour = Pen::grey().colour},
                0.5);
    for (const auto& [bin, share] : shares_in_bins(row, width)) {
      const double height = (row_height - 4) * share / tallest;
      // Draws are a thin bar on the line between the first bins of wins and of losses.
      const double left = canvas.x(axis, static_cast<double>((bin > 0 ? bin - 1 : bin) * width));
      if (bin == 0)
        canvas.bar({left - 1, floor - height}, {2, height}, Pen::grey());
      else
        canvas.bar({left + 1, floor - height}, {bin_width - 2, height},
                   Pen::of_series(bin > 0 ? 0 : 1));
    }
  }
  return canvas.svg();
}

}  // namespace roundrobin
