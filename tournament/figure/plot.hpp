#pragma once

// A figure in no format yet. It is as wide as a column of a paper, and lengths are in points.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tournament/figure/axis.hpp"
#include "tournament/format/document.hpp"
#include "tournament/stats/mean.hpp"

namespace roundrobin {

struct Point {
  double x = 0;
  double y = 0;
};

/// As 0xRRGGBB.
enum class Ink : std::uint32_t {
  // Okabe and Ito's, which stay apart for the colour-blind.
  Blue = 0x0072b2,
  Red = 0xd55e00,
  Green = 0x009e73,
  Purple = 0xcc79a7,
  Orange = 0xe69f00,
  Sky = 0x56b4e9,
  Grey = 0x808080,
};

enum class Dashes : std::uint8_t { Solid, Long, Dots, LongAndDot, NoLine };
enum class Shape : std::uint8_t { Circle, Square, Triangle, Diamond, Wedge, Cross, NoMark };

/// Dashes and shapes tell series apart in grey too.
struct Pen {
  Ink ink = Ink::Blue;
  Dashes dashes = Dashes::NoLine;
  Shape shape = Shape::Circle;
};

/// A point of the data, with its 95% intervals.
struct DataPoint {
  Measured x{};
  Measured y{};
  std::string name{};
  /// For a bound, which is no estimate.
  bool is_hollow = false;
};

struct Trace {
  /// For the legend; empty to stay out of it.
  std::string name{};
  Pen pen{};
  std::vector<DataPoint> marks{};

  [[nodiscard]] double thickness() const { return pen.ink == Ink::Grey ? 0.5 : 0.8; }

  /// The outline of its intervals, if it is a line without marks.
  [[nodiscard]] std::vector<Point> band() const {
    std::vector<Point> outline;
    for (const auto& [x, y, tip, is_hollow] : marks) {
      if (pen.shape != Shape::NoMark || !y.interval) continue;
      outline.push_back({x.value, y.interval->high});
      outline.insert(outline.begin(), {x.value, y.interval->low});
    }
    return outline;
  }
};

struct Bar {
  Point from;
  Point to;
  Ink ink;
};

/// Text beside a mark. It gets the first wording for which there is room, or none.
struct Label {
  Point mark;
  std::vector<std::string> wordings;
};

/// Points are in the units of the axes.
struct Plot {
  static constexpr double kWidth = 228;

  Axis across{};
  Axis up{};
  /// Of the area within the axes.
  double height = 140;
  std::vector<Trace> traces{};
  std::vector<Bar> bars{};
  /// The first get the best places.
  std::vector<Label> labels{};
  /// What is drawn, for programs.
  Table data{};

  [[nodiscard]] bool is_empty() const { return data.rows.empty(); }
};

/// The description is for those who cannot see it.
std::string svg_text(const Plot& plot, std::string_view description);

/// A `tikzpicture`.
std::string pgfplots_text(Plot plot);

}  // namespace roundrobin
