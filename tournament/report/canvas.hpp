#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace roundrobin {

struct Point {
  double x = 0;
  double y = 0;
};

/// The range of one axis, widened to round figures.
class Axis {
 public:
  enum class Scale : std::uint8_t { Linear, Log, LogSeconds };

  /// On a log scale the values must be above 0.
  Axis(std::string title, Scale scale, const std::vector<double>& values);

  /// From 0 to 1.
  [[nodiscard]] double place(double value) const;
  [[nodiscard]] std::string label(double value) const;

  std::string title;
  std::vector<double> ticks;

 private:
  Scale scale_;
};

/// How a line or a mark is drawn. The colours are Okabe and Ito's, which stay apart for the
/// colour-blind; dashes and shapes tell them apart in grey too.
struct Pen {
  static Pen of_series(std::size_t index);
  static Pen grey();

  std::string_view colour;
  std::string_view dashes{};
  std::size_t shape = 0;
};

enum class Anchor : std::uint8_t { Start, Middle, End };

/// An SVG picture with a plotting area. Coordinates are in pixels from the top left.
class Canvas {
 public:
  static constexpr double kWidth = 720;
  static constexpr double kTop = 44;
  static constexpr double kBelowPlot = 52;

  /// The plot runs from `left` to `right`; `footer` is room below its axis.
  Canvas(std::string_view title, double left, double right, double plot_height, double footer = 0);

  static double width_of(std::string_view text);
  /// With its middle left out, if it is too long for a label.
  static std::string shortened(std::string_view name, std::size_t most_columns = 34);

  [[nodiscard]] double x(const Axis& axis, double value) const {
    return left_ + (axis.place(value) * (right_ - left_));
  }
  [[nodiscard]] double y(const Axis& axis, double value) const {
    return bottom() - (axis.place(value) * plot_height_);
  }
  [[nodiscard]] double left() const { return left_; }
  [[nodiscard]] double right() const { return right_; }
  [[nodiscard]] double bottom() const { return kTop + plot_height_; }

  void x_axis(const Axis& axis);
  void y_axis(const Axis& axis);
  /// Centred on `at.y`.
  void text(Point at, std::string_view text, Anchor anchor = Anchor::Start);
  void line(const std::vector<Point>& points, const Pen& pen, double thickness = 2);
  void mark(Point at, const Pen& pen, std::string_view tip = {}, bool is_hollow = false);
  void bar(Point corner, Point size, const Pen& pen);

  [[nodiscard]] std::string svg() const { return svg_ + "</svg>\n"; }

 private:
  void grid_line(Point from, Point to);

  double left_;
  double right_;
  double plot_height_;
  std::string svg_;
};

}  // namespace roundrobin
