#include "tournament/history/commit_chart.hpp"

namespace roundrobin {
namespace {

std::vector<double> heights_of(const std::vector<CommitPoint>& points) {
  std::vector<double> heights;
  for (const CommitPoint& point : points) {
    if (point.value) heights.push_back(*point.value);
    if (point.interval) heights.insert(heights.end(), {point.interval->low, point.interval->high});
  }
  return heights;
}

Pen pen_of(const std::optional<CommitPoint::Mark>& step) {
  constexpr std::size_t kUpwards = 2;
  constexpr std::size_t kDownwards = 4;
  if (!step) return Pen::of_series(0);
  return {.colour = Pen::of_series(step->is_gain ? 2 : 1).colour,
          .shape = step->is_gain ? kUpwards : kDownwards};
}

}  // namespace

std::string commit_chart(std::string_view title, const AxisStyle& up,
                         const std::vector<CommitPoint>& points) {
  constexpr std::size_t kMostNames = 10;
  const std::vector<double> heights = heights_of(points);
  if (heights.empty()) return {};
  const Axis axis(up.title, up.scale, heights);
  Canvas canvas(title, 84, Canvas::kWidth - 24, 260);
  canvas.y_axis(axis);
  canvas.text({(canvas.left() + canvas.right()) / 2, canvas.bottom() + 38}, "commit, oldest first",
              Anchor::Middle);
  const auto across = [&](std::size_t index) {
    return canvas.left() + ((canvas.right() - canvas.left()) * (static_cast<double>(index) + 0.5) /
                            static_cast<double>(points.size()));
  };
  std::vector<Point> path;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (const auto value = points[i].value) path.push_back({across(i), canvas.y(axis, *value)});
  }
  canvas.line(path, Pen::of_series(0), 1.5);
  for (std::size_t i = 0; i < points.size(); ++i) {
    const auto& [name, tip, is_broken, value, interval, step] = points[i];
    const double x = across(i);
    if (i % ((points.size() + kMostNames - 1) / kMostNames) == 0)
      canvas.text({x, canvas.bottom() + 16}, name, Anchor::Middle);
    if (is_broken) canvas.text({x, canvas.bottom() - 9}, "×", Anchor::Middle);
    if (!value) continue;
    const Range range = interval.value_or(Range{.low = *value, .high = *value});
    canvas.line({{x, canvas.y(axis, range.low)}, {x, canvas.y(axis, range.high)}}, pen_of(step), 1);
    canvas.mark({x, canvas.y(axis, *value)}, pen_of(step), (name + ' ').append(tip));
    if (step) canvas.text({x, canvas.y(axis, range.high) - 13}, step->text, Anchor::Middle);
  }
  return canvas.svg();
}

}  // namespace roundrobin
