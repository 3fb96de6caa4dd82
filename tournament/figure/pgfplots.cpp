#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "engine/core/text.hpp"
#include "tournament/figure/layout.hpp"
#include "tournament/format/latex_text.hpp"

namespace roundrobin {
namespace {

/// TeX's small sans serif is broader than its roman.
double tex_sans_ems(std::string_view text) { return 1.07 * latex_ems(text); }

std::string tex_colour(Ink ink) {
  const auto rgb = static_cast<std::uint32_t>(ink);
  return fmt::format("{{rgb,255:red,{};green,{};blue,{}}}", rgb >> 16U, (rgb >> 8U) & 255U,
                     rgb & 255U);
}

std::string tex_font(double size) {
  return fmt::format(R"(\fontsize{{{0}}}{{{0}}}\selectfont\sffamily)", size);
}

std::string coordinate(Point point) { return fmt::format("({:.6g},{:.6g})", point.x, point.y); }

std::string axis_options(char name, const Axis& axis) {
  std::vector<std::string> values;
  std::vector<std::string> texts;
  for (const auto& [value, text] : axis.ticks) {
    values.push_back(fmt::format("{:.6g}", value));
    texts.push_back('{' + latex_escaped(axis.has_grid ? typeset_figures(text) : text) + '}');
  }
  return fmt::format(
      "  {0}mode={1}, {0}min={2:.6g}, {0}max={3:.6g}, {0}majorgrids={4}, {0}label={{{5}}},\n"
      "  {0}tick={{{6}}},\n  {0}ticklabels={{{7}}},\n",
      name, axis.is_log ? "log" : "normal", axis.low, axis.high, axis.has_grid,
      latex_escaped(axis.title), join(values, ","), join(texts, ","));
}

std::string pen_options(const Trace& trace, bool is_hollow) {
  constexpr std::array kDashes = {"solid", "densely dashed", "densely dotted", "densely dashdotted",
                                  "only marks"};
  constexpr std::array kMarks = {"*", "square*", "triangle*", "diamond*", "triangle*", "x", "none"};
  const auto [ink, dashes, shape] = trace.pen;
  return fmt::format(
      "color={}, {}, line width={}pt, mark={}, mark size={}pt,\n  mark options={{solid{}{}}}",
      tex_colour(ink), kDashes[static_cast<std::size_t>(dashes)], trace.thickness(),
      kMarks[static_cast<std::size_t>(shape)], shape <= Shape::Square ? 1.6 : 2.1,
      shape == Shape::Wedge ? ", rotate=180" : "", is_hollow ? ", fill=white" : "");
}

std::string coordinates(const std::vector<DataPoint>& marks, bool with_intervals) {
  std::string text = " coordinates {\n";
  for (const auto& [x, y, name, is_hollow] : marks) {
    const Range wide = x.interval.value_or(Range{x.value, x.value});
    const Range tall = y.interval.value_or(Range{y.value, y.value});
    text += "  " + coordinate({x.value, y.value});
    if (with_intervals)
      text += fmt::format(" += {} -= {}", coordinate({wide.high - x.value, tall.high - y.value}),
                          coordinate({x.value - wide.low, y.value - tall.low}));
    text += '\n';
  }
  return text + "};\n";
}

std::string trace_text(const Trace& trace, const std::string& legend) {
  std::string text;
  if (const std::vector<Point> band = trace.band(); !band.empty()) {
    text += fmt::format("\\fill[color={}, opacity=0.2]", tex_colour(trace.pen.ink));
    for (const Point corner : band) text += "\n  " + coordinate(corner) + " --";
    text += " cycle;\n";
  }
  const auto has_bars = [&](Measured DataPoint::* side) {
    return trace.pen.shape != Shape::NoMark &&
           std::ranges::any_of(trace.marks, [&](const DataPoint& each) {
             return (each.*side).interval.has_value();
           });
  };
  const std::string bars =
      fmt::format("{}{}", has_bars(&DataPoint::x) ? ", x dir=both, x explicit" : "",
                  has_bars(&DataPoint::y) ? ", y dir=both, y explicit" : "");
  text += fmt::format(
      "\\addplot[{}{}{}]{}", pen_options(trace, false), legend.empty() ? ", forget plot" : "",
      bars.empty() ? "" : ", error bars/.cd" + bars, coordinates(trace.marks, !bars.empty()));
  if (!legend.empty()) text += "\\addlegendentry{" + latex_escaped(legend) + "}\n";
  std::vector<DataPoint> hollow = trace.marks;
  std::erase_if(hollow, [](const DataPoint& each) { return !each.is_hollow; });
  if (hollow.empty()) return text;
  return text + fmt::format("\\addplot[{}, only marks, forget plot]{}", pen_options(trace, true),
                            coordinates(hollow, false));
}

std::string label_text(const PlacedLabel& label, const Layout& layout) {
  constexpr std::array kAnchors = {"mid west", "mid", "mid east"};
  const Point mark = layout.place(label.mark);
  const auto shift = [&](Point to) {
    return fmt::format("+({:.1f}pt,{:.1f}pt)", to.x - mark.x, mark.y - to.y);
  };
  return fmt::format(
      "\\draw[gray, line width=0.3pt] {}{} {} node[text=black, anchor={}, inner sep=0] {{{}}};\n",
      coordinate(label.mark), label.leader ? " -- " + shift(*label.leader) : "",
      shift(label.anchor()), kAnchors[static_cast<std::size_t>(label.held_by)],
      latex_escaped(label.text));
}

/// Brings a log axis near 1, and returns a comment that says so. TeX measures from 1, and
/// overflows on a short axis that is far from it.
std::string rescale(char name, Axis& axis, Measured DataPoint::* of_mark, double Point::* of_point,
                    Plot& plot) {
  if (!axis.is_log) return {};
  const double unit = std::pow(10, std::round(std::log10(axis.low)));
  axis.low /= unit;
  axis.high /= unit;
  for (Tick& tick : axis.ticks) tick.value /= unit;
  for (Label& label : plot.labels) label.mark.*of_point /= unit;
  for (Trace& trace : plot.traces) {
    for (DataPoint& mark : trace.marks) mark.*of_mark = (mark.*of_mark).times(1 / unit);
  }
  return fmt::format("% {} is in units of {:g}.\n", name, unit);
}

}  // namespace

std::string pgfplots_text(Plot plot) {
  if (plot.is_empty()) return {};
  const std::string units = rescale('x', plot.across, &DataPoint::x, &Point::x, plot) +
                            rescale('y', plot.up, &DataPoint::y, &Point::y, plot);
  const Layout layout(plot, tex_sans_ems);
  const Box& area = layout.area;
  std::string text = fmt::format(
      R"(\noindent\begin{{tikzpicture}}[font={font}, trim left=-{left:.1f}pt, trim right={right:.1f}pt]
\pgfplotsset{{compat=1.16}}
\begin{{axis}}[
  scale only axis, width={width:.1f}pt, height={height:.1f}pt, clip=false,
  axis lines*=left, axis line style=gray, tick style={{draw=none}}, tickwidth=0pt,
  grid style={{gray!25}}, scaled ticks=false,
{across}{up}  tick label style={{inner sep=0}}, ticklabel shift=3pt, label style={{font={large}, inner sep=0}},
  every axis x label/.style={{at={{(0,0)}}, shift={{({title_x:.1f}pt,-{title_y:.1f}pt)}}, anchor=mid, font={large}}},
  every axis y label/.style={{at={{(0,0.5)}}, xshift=-{title_left:.1f}pt, rotate=90, anchor=mid, font={large}}},
  error bars/error mark=none, error bars/error bar style={{solid, line width=0.6pt}},
  legend columns={columns}, legend cell align=left,
  legend style={{at={{(0,0)}}, shift={{(-{left:.1f}pt,-{legend:.1f}pt)}}, anchor=north west, draw=none,
    inner sep=0, nodes={{inner sep=1pt}}, /tikz/every even column/.append style={{column sep=5pt}}}}]
)",
      fmt::arg("font", tex_font(Layout::kSmallTypeSize)),
      fmt::arg("large", tex_font(Layout::kTypeSize)), fmt::arg("left", area.left),
      fmt::arg("right", Plot::kWidth - area.left), fmt::arg("width", area.width()),
      fmt::arg("height", plot.height), fmt::arg("across", axis_options('x', layout.across)),
      fmt::arg("up", axis_options('y', layout.up)),
      fmt::arg("title_x", layout.title_across.x - area.left),
      fmt::arg("title_y", layout.title_across.y - area.bottom),
      fmt::arg("title_left", area.left - 5), fmt::arg("columns", layout.legend_columns),
      fmt::arg("legend", layout.legend_top - area.bottom));
  text += units;
  // TeX takes long over each colour and each path.
  std::map<Ink, std::string> bars;
  for (const auto& [from, to, ink] : plot.bars)
    bars[ink] += fmt::format("\n  {} rectangle {}", coordinate(from), coordinate(to));
  for (const auto& [ink, path] : bars)
    text += fmt::format("\\fill[color={}]{};\n", tex_colour(ink), path);
  for (std::size_t index = 0; index < plot.traces.size(); ++index)
    text += trace_text(plot.traces[index], layout.legend[index]);
  for (const PlacedLabel& label : layout.labels) text += label_text(label, layout);
  return text + "\\end{axis}\n\\end{tikzpicture}%\n";
}

}  // namespace roundrobin
