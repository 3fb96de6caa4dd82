#include "tournament/report/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "tournament/format/back_ends.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

constexpr double kMostTicks = 9;

std::vector<double> linear_ticks(double least, double most) {
  // Everything plotted is in whole units or larger.
  const double rough = std::max(1.0, (most - least) / (kMostTicks - 1));
  const double decade = std::pow(10, std::floor(std::log10(rough)));
  const std::array<double, 4> multiples = {1, 2, 5, 10};
  const double step =
      decade * *std::lower_bound(multiples.begin(), multiples.end() - 1, rough / decade);
  std::vector<double> ticks = {(std::floor(least / step) * step) + 0.0};
  while (ticks.size() < 2 || ticks.back() < most) ticks.push_back(ticks.back() + step);
  return ticks;
}

}  // namespace

Axis::Axis(std::string axis_title, Scale scale, const std::vector<double>& values)
    : title(std::move(axis_title) + (scale == Scale::Linear ? "" : " (log scale)")), scale_(scale) {
  const auto [least, most] = std::ranges::minmax(values);
  if (scale == Scale::Linear) {
    ticks = linear_ticks(least, most);
    return;
  }
  ticks = linear_ticks(std::log10(least), std::log10(most));
  for (double& tick : ticks) tick = std::pow(10, tick);
}

double Axis::place(double value) const {
  if (scale_ == Scale::Linear) return (value - ticks.front()) / (ticks.back() - ticks.front());
  return std::log(value / ticks.front()) / std::log(ticks.back() / ticks.front());
}

std::string Axis::label(double value) const {
  if (scale_ == Scale::Linear || (scale_ == Scale::Log && value < 1))
    return fmt::format("{:.10g}", value);
  std::string text = scale_ == Scale::Log ? amount_cell(value).text : duration(value);
  for (const std::string_view zeros : {".00", ".0"}) {
    if (const std::size_t at = text.find(zeros); at != std::string::npos)
      text.erase(at, zeros.size());
  }
  return text;
}

Pen Pen::of_series(std::size_t index) {
  constexpr std::array kColours = {"#0072b2", "#d55e00", "#009e73",
                                   "#cc79a7", "#e69f00", "#56b4e9"};
  constexpr std::array kDashes = {"", "7 4", "2 4", "10 4 2 4"};
  return {.colour = kColours[index % kColours.size()],
          .dashes = kDashes[index % kDashes.size()],
          .shape = index};
}

Pen Pen::grey() { return {.colour = "#888888", .dashes = "5 4"}; }

// The classes are for a page to recolour in the dark. By itself a figure is for white paper.
Canvas::Canvas(std::string_view title, double left, double right, double plot_height, double footer)
    : left_(left),
      right_(right),
      plot_height_(plot_height),
      svg_(fmt::format(
          R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1:.0f}" width="{0}" height="{1:.0f}" )"
          R"(role="img" font-family="Helvetica,Arial,sans-serif" font-size="13" fill="#222222">)"
          "\n<title>{2}</title>\n"
          R"(<rect class="paper" width="100%" height="100%" fill="#ffffff"/>)"
          "\n"
          R"(<text x="12" y="24" font-size="15" font-weight="bold">{2}</text>)"
          "\n",
          kWidth, kTop + plot_height + kBelowPlot + footer, xml_escaped(title))) {}

double Canvas::width_of(std::string_view text) {
  double width = 0;
  while (!text.empty()) {
    const Character letter = take_character(text);
    const bool is_broad =
        (letter.code >= 'A' && letter.code <= 'Z') ||
        std::u32string_view(U"mw#=%@").find(letter.code) != std::u32string_view::npos;
    width += is_broad ? 10.5 : 7.0 * static_cast<double>(letter.width);
  }
  return width;
}

std::string Canvas::shortened(std::string_view name, std::size_t most_columns) {
  const std::size_t columns = display_width(name);
  if (columns <= most_columns) return std::string(name);
  std::string kept;
  for (std::size_t column = 0; !name.empty();) {
    const Character letter = take_character(name);
    const bool is_kept = column < most_columns / 2 || column > columns - (most_columns / 2);
    if (is_kept) kept += letter.bytes;
    if (!is_kept && !kept.ends_with("…")) kept += "…";
    column += letter.width;
  }
  return kept;
}

void Canvas::x_axis(const Axis& axis) {
  for (const double tick : axis.ticks) {
    grid_line({x(axis, tick), kTop}, {x(axis, tick), bottom()});
    text({x(axis, tick), bottom() + 14}, axis.label(tick), Anchor::Middle);
  }
  text({(left_ + right_) / 2, bottom() + 36}, axis.title, Anchor::Middle);
}

void Canvas::y_axis(const Axis& axis) {
  for (const double tick : axis.ticks) {
    grid_line({left_, y(axis, tick)}, {right_, y(axis, tick)});
    text({left_ - 10, y(axis, tick)}, axis.label(tick), Anchor::End);
  }
  svg_ += fmt::format(
      R"svg(<text transform="translate(20 {:.1f}) rotate(-90)" text-anchor="middle">{}</text>)svg"
      "\n",
      kTop + (plot_height_ / 2), xml_escaped(axis.title));
}

void Canvas::text(Point at, std::string_view text, Anchor anchor) {
  constexpr std::array kAnchors = {"start", "middle", "end"};
  svg_ +=
      fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)"
                  "\n",
                  at.x, at.y + 4.5, kAnchors[static_cast<std::size_t>(anchor)], xml_escaped(text));
}

void Canvas::line(const std::vector<Point>& points, const Pen& pen, double thickness) {
  svg_ += R"(<polyline fill="none" points=")";
  for (const auto& [across, down] : points) svg_ += fmt::format("{:.1f},{:.1f} ", across, down);
  svg_ += fmt::format(R"(" stroke="{}" stroke-width="{}" stroke-dasharray="{}"/>)"
                      "\n",
                      pen.colour, thickness, pen.dashes.empty() ? "none" : pen.dashes);
}

void Canvas::mark(Point at, const Pen& pen, std::string_view tip, bool is_hollow) {
  constexpr std::array kShapes = {"m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z", "m-4-4h8v8h-8z",
                                  "m0-5l5 9h-10z", "m0-5.5l5.5 5.5l-5.5 5.5l-5.5-5.5z",
                                  "m0 5l5-9h-10z"};
  svg_ += fmt::format(
      R"(<path d="M{:.1f} {:.1f}{}" fill="{}" stroke="{}" stroke-width="1.5"{}>{}</path>)"
      "\n",
      at.x, at.y, kShapes[pen.shape % kShapes.size()], is_hollow ? "#ffffff" : pen.colour,
      pen.colour, is_hollow ? R"( class="paper")" : "",
      tip.empty() ? "" : "<title>" + xml_escaped(tip) + "</title>");
}

void Canvas::bar(Point corner, Point size, const Pen& pen) {
  svg_ += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"/>)"
                      "\n",
                      corner.x, corner.y, size.x, size.y, pen.colour);
}

void Canvas::grid_line(Point from, Point to) {
  svg_ += fmt::format(R"(<path class="grid" d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="#dddddd"/>)"
                      "\n",
                      from.x, from.y, to.x, to.y);
}

}  // namespace roundrobin
