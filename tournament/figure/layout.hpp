#pragma once

// Where the parts of a plot go, in points from its top left corner.

#include "tournament/figure/plot.hpp"
#include "tournament/format/fit.hpp"

namespace roundrobin {

struct Box {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  static Box around(Point centre, double reach_x, double reach_y) {
    return {centre.x - reach_x, centre.y - reach_y, centre.x + reach_x, centre.y + reach_y};
  }

  [[nodiscard]] double width() const { return right - left; }
  [[nodiscard]] Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  [[nodiscard]] bool meets(const Box& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
};

struct PlacedLabel {
  enum class End : std::uint8_t { Left, Middle, Right };

  std::string text;
  /// In the units of the axes.
  Point mark;
  Box box;
  /// Where a line from the mark ends, if the label needs one.
  std::optional<Point> leader;
  /// The end nearest to the mark, so that narrower type leaves no gap there.
  End held_by;

  [[nodiscard]] Point anchor() const {
    return {box.left + (box.width() * static_cast<double>(held_by) / 2), box.centre().y};
  }
};

struct Layout {
  static constexpr double kTypeSize = 8;
  /// For labels and names.
  static constexpr double kSmallTypeSize = 7;
  static constexpr double kMarkRadius = 2.2;
  static constexpr double kLegendLine = 10;
  /// A legend's sample of a pen, and the space after it.
  static constexpr double kLegendKey = 22;

  /// The ruler measures the back end's type, in ems.
  Layout(const Plot& plot, Ruler ruler);

  [[nodiscard]] Point place(Point data) const {
    return {area.left + (across.place(data.x) * area.width()),
            area.bottom - (up.place(data.y) * (area.bottom - area.top))};
  }

  /// With names shortened to fit.
  Axis across;
  Axis up;
  /// Within the axes.
  Box area;
  /// The middle of the title below.
  Point title_across;
  /// By trace; empty for one that is not in it.
  std::vector<std::string> legend;
  std::size_t legend_columns = 1;
  double legend_top = 0;
  double height = 0;
  std::vector<PlacedLabel> labels;
};

/// Each within the axes, and covering no mark and no other label.
std::vector<PlacedLabel> place_labels(const Plot& plot, const Layout& layout, Ruler ruler);

}  // namespace roundrobin
