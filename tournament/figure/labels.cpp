#include <algorithm>
#include <array>
#include <cmath>

#include "tournament/figure/layout.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// From a mark to its label, the best first. Only the nearest needs no leader.
constexpr std::array<double, 5> kDistances = {4, 10, 17, 25, 35};
constexpr std::array<Point, 8> kDirections = {
    {{1, 0}, {-1, 0}, {0.7, 0.7}, {-0.7, -0.7}, {0.7, -0.7}, {-0.7, 0.7}, {0, -1}, {0, 1}}};

/// Beyond this, a label could not be read.
constexpr double kMostClutter = 36;

double sign_of(double number) { return number == 0 ? 0 : std::copysign(1, number); }

std::vector<Point> points_along(Point from, Point to) {
  const auto steps = static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / 2) + 1;
  std::vector<Point> points;
  for (int step = 0; step <= steps; ++step) {
    const double share = static_cast<double>(step) / steps;
    points.push_back({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)});
  }
  return points;
}

bool covers(const Box& box, Point point, double reach = 0) {
  return box.meets(Box::around(point, reach, reach));
}

class Labeller {
 public:
  Labeller(const Plot& plot, const Layout& layout) : layout_(layout) {
    for (const Trace& trace : plot.traces) {
      std::optional<Point> last;
      for (const auto& [x, y, name, is_hollow] : trace.marks) {
        const Point at = layout.place({x.value, y.value});
        if (trace.pen.shape != Shape::NoMark) marks_.push_back(at);
        if (last && trace.pen.dashes != Dashes::NoLine) add_line(*last, at);
        if (y.interval)
          add_line(layout.place({x.value, y.interval->low}),
                   layout.place({x.value, y.interval->high}));
        if (x.interval)
          add_line(layout.place({x.interval->low, y.value}),
                   layout.place({x.interval->high, y.value}));
        last = at;
      }
    }
  }

  /// False if there is no room.
  bool add(Point mark, const std::string& text, double width) {
    constexpr double kHalfHeight = Layout::kSmallTypeSize * 0.58;
    const Point at = layout_.place(mark);
    std::optional<PlacedLabel> best;
    double least_cost = 0;
    for (const double distance : kDistances) {
      for (const auto [right, down] : kDirections) {
        if (best && least_cost <= distance) break;
        const Point near{at.x + (right * distance), at.y + (down * distance)};
        const Box box = Box::around(
            {near.x + (sign_of(right) * width / 2), near.y + (sign_of(down) * kHalfHeight)},
            width / 2, kHalfHeight);
        const PlacedLabel label{text, mark, box,
                                distance > kDistances[0] ? std::optional(near) : std::nullopt,
                                static_cast<PlacedLabel::End>(std::lround(1 - sign_of(right)))};
        if (!has_room(label, at)) continue;
        const double covered = clutter(label, at);
        const double cost = distance + covered;
        if (covered > kMostClutter || (best && cost >= least_cost)) continue;
        best = label;
        least_cost = cost;
      }
    }
    if (!best) return false;
    if (best->leader)
      std::ranges::copy(points_along(at, *best->leader), std::back_inserter(leaders_));
    placed_.push_back(*best);
    return true;
  }

  [[nodiscard]] const std::vector<PlacedLabel>& placed() const { return placed_; }

 private:
  void add_line(Point from, Point to) {
    std::ranges::copy(points_along(from, to), std::back_inserter(lines_));
  }

  [[nodiscard]] bool is_labelled(const Box& place) const {
    return std::ranges::any_of(placed_,
                               [&](const PlacedLabel& each) { return each.box.meets(place); });
  }

  [[nodiscard]] bool has_room(const PlacedLabel& label, Point own) const {
    const Box& box = label.box;
    const Box& area = layout_.area;
    if (box.left < area.left + 1 || box.right > Plot::kWidth - 2 || box.top < 0 ||
        box.bottom > area.bottom - 1 ||
        is_labelled({box.left - 2, box.top, box.right + 2, box.bottom}))
      return false;
    // A label is taken for that of the nearest mark, or of one that its leader crosses.
    constexpr double kBerth = 6;
    const std::vector<Point> leader = points_along(own, label.leader.value_or(own));
    for (const Point mark : marks_) {
      const double apart = std::hypot(mark.x - own.x, mark.y - own.y);
      if (covers(box, mark, apart > 1 ? kBerth : Layout::kMarkRadius)) return false;
      const Box outline = Box::around(mark, Layout::kMarkRadius, Layout::kMarkRadius);
      if (apart > 2 * Layout::kMarkRadius &&
          std::ranges::any_of(leader, [&](Point step) { return covers(outline, step); }))
        return false;
    }
    if (std::ranges::any_of(leaders_, [&](Point point) { return covers(box, point); }))
      return false;
    return std::ranges::none_of(leader,
                                [&](Point each) { return is_labelled(Box::around(each, 0, 0)); });
  }

  /// What covering lines, and leading past other marks, is worth in distance.
  [[nodiscard]] double clutter(const PlacedLabel& label, Point own) const {
    auto crossings =
        std::ranges::count_if(lines_, [&](Point point) { return covers(label.box, point); });
    for (const Point step : points_along(own, label.leader.value_or(own))) {
      const Box near = Box::around(step, Layout::kMarkRadius, Layout::kMarkRadius);
      if (!covers(near, own))
        crossings +=
            3 * std::ranges::count_if(marks_, [&](Point mark) { return covers(near, mark); });
    }
    return 3 * static_cast<double>(crossings);
  }

  const Layout& layout_;
  std::vector<Point> marks_;
  /// Points along them.
  std::vector<Point> lines_;
  std::vector<Point> leaders_;
  std::vector<PlacedLabel> placed_;
};

}  // namespace

std::vector<PlacedLabel> place_labels(const Plot& plot, const Layout& layout, Ruler ruler) {
  if (plot.labels.empty()) return {};
  Labeller labeller(plot, layout);
  for (const auto& [mark, wordings] : plot.labels) {
    for (const std::string& wording : wordings) {
      const std::string text = printable(wording);
      if (labeller.add(mark, text, Layout::kSmallTypeSize * ruler(text))) break;
    }
  }
  return labeller.placed();
}

}  // namespace roundrobin
