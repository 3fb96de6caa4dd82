#include <fmt/format.h>

#include <array>

#include "tournament/figure/layout.hpp"
#include "tournament/format/back_ends.hpp"

namespace roundrobin {
namespace {

std::string colour_of(Ink ink) { return fmt::format("#{:06x}", static_cast<std::uint32_t>(ink)); }

/// The classes are for a page to recolour in the dark. By itself a figure is for white paper.
class Drawing {
 public:
  explicit Drawing(const Plot& plot) : plot_(plot), layout_(plot, sans_ems) {}

  std::string svg(std::string_view description) {
    add_axes();
    for (const auto& [from, to, ink] : plot_.bars) {
      const Point low = layout_.place(from);
      const Point high = layout_.place(to);
      add(fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"/>)",
                      low.x, high.y, high.x - low.x, low.y - high.y, colour_of(ink)));
    }
    for (const Trace& trace : plot_.traces) add_lines(trace);
    for (const PlacedLabel& label : layout_.labels) {
      if (label.leader) add_line({layout_.place(label.mark), *label.leader}, Ink::Grey, 0.3);
    }
    for (const Trace& trace : plot_.traces) {
      for (const DataPoint& mark : trace.marks)
        add_mark(layout_.place({mark.x.value, mark.y.value}), trace.pen, mark);
    }
    for (const PlacedLabel& label : layout_.labels) add_label(label);
    add_legend();
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1:.0f}" width="{2}" height="{3:.0f}" )"
        R"(role="img" aria-label="{4}" font-family="Helvetica,Arial,sans-serif" font-size="{5}" fill="#222222">)"
        "\n"
        R"(<rect class="paper" width="100%" height="100%" fill="#ffffff"/>)"
        "\n{6}</svg>\n",
        Plot::kWidth, layout_.height, 2 * Plot::kWidth, 2 * layout_.height,
        xml_escaped(description), Layout::kSmallTypeSize, body_);
  }

 private:
  void add(const std::string& element) { body_ += element + '\n'; }

  /// Centred on `at.y`.
  void add_text(Point at, std::string_view anchor, std::string_view text,
                std::string_view attributes = {}) {
    add(fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}"{}>{}</text>)", at.x, at.y + 2.4,
                    anchor, attributes, xml_escaped(text)));
  }

  void add_axes() {
    const Box& area = layout_.area;
    std::string grid;
    for (const auto& [value, text] : layout_.across.ticks) {
      const double x = layout_.place({value, layout_.up.low}).x;
      if (layout_.across.has_grid)
        grid += fmt::format("M{:.1f} {:.1f}V{:.1f}", x, area.top, area.bottom);
      add_text({x, area.bottom + 7}, "middle", text);
    }
    for (const auto& [value, text] : layout_.up.ticks) {
      const double y = layout_.place({layout_.across.low, value}).y;
      if (layout_.up.has_grid)
        grid += fmt::format("M{:.1f} {:.1f}H{:.1f}", area.left, y, area.right);
      add_text({area.left - 3, y}, "end", text);
    }
    add(fmt::format(R"(<path class="grid" d="{}" stroke="#dddddd" stroke-width="0.4"/>)", grid));
    add_line({{area.left, area.top}, {area.left, area.bottom}, {area.right, area.bottom}},
             Ink::Grey, 0.4);
    const std::string large = fmt::format(R"( font-size="{}")", Layout::kTypeSize);
    add_text(layout_.title_across, "middle", layout_.across.title, large);
    if (!layout_.up.title.empty())
      add_text({-area.centre().y, 6.5}, "middle", layout_.up.title,
               large + R"svg( transform="rotate(-90)")svg");
  }

  static std::string listed(const std::vector<Point>& points) {
    std::string list;
    for (const auto& [x, y] : points) list += fmt::format("{:.1f},{:.1f} ", x, y);
    return list;
  }

  void add_line(const std::vector<Point>& points, Ink ink, double thickness,
                Dashes dashes = Dashes::Solid) {
    constexpr std::array kPatterns = {"none", "3 2", "0.8 1.5", "4 1.5 0.8 1.5"};
    if (dashes == Dashes::NoLine) return;
    add(fmt::format(
        R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{}" stroke-dasharray="{}"/>)",
        listed(points), colour_of(ink), thickness, kPatterns[static_cast<std::size_t>(dashes)]));
  }

  void add_lines(const Trace& trace) {
    const auto [ink, dashes, shape] = trace.pen;
    const auto placed = [&](std::vector<Point> points) {
      for (Point& point : points) point = layout_.place(point);
      return points;
    };
    if (const std::vector<Point> band = trace.band(); !band.empty())
      add(fmt::format(R"(<polygon points="{}" fill="{}" fill-opacity="0.2"/>)",
                      listed(placed(band)), colour_of(ink)));
    std::vector<Point> path;
    for (const auto& [x, y, name, is_hollow] : trace.marks) {
      path.push_back({x.value, y.value});
      if (shape == Shape::NoMark) continue;
      if (const auto& range = x.interval)
        add_line(placed({{range->low, y.value}, {range->high, y.value}}), ink, 0.6);
      if (const auto& range = y.interval)
        add_line(placed({{x.value, range->low}, {x.value, range->high}}), ink, 0.6);
    }
    add_line(placed(path), ink, trace.thickness(), dashes);
  }

  void add_mark(Point at, const Pen& pen, const DataPoint& mark) {
    constexpr std::array kOutlines = {"m-1.8 0a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0z",
                                      "m-1.6-1.6h3.2v3.2h-3.2z",
                                      "m0-2.1l2 3.6h-4z",
                                      "m0-2.2l2 2.2l-2 2.2l-2-2.2z",
                                      "m0 2.1l2-3.6h-4z",
                                      "m-2-2l4 4m0-4l-4 4"};
    if (pen.shape == Shape::NoMark) return;
    add(fmt::format(
        R"(<path d="M{:.1f} {:.1f}{}" fill="{}" stroke="{}" stroke-width="0.6"{}>{}</path>)", at.x,
        at.y, kOutlines[static_cast<std::size_t>(pen.shape)],
        mark.is_hollow ? "#ffffff" : colour_of(pen.ink), colour_of(pen.ink),
        mark.is_hollow ? R"( class="paper")" : "",
        mark.name.empty() ? "" : "<title>" + xml_escaped(mark.name) + "</title>"));
  }

  void add_label(const PlacedLabel& label) {
    constexpr std::array kAnchors = {"start", "middle", "end"};
    add_text(label.anchor(), kAnchors[static_cast<std::size_t>(label.held_by)], label.text,
             R"( class="label")");
  }

  void add_legend() {
    const std::size_t columns = layout_.legend_columns;
    for (std::size_t entry = 0, index = 0; index < plot_.traces.size(); ++index) {
      if (layout_.legend[index].empty()) continue;
      const Trace& trace = plot_.traces[index];
      const std::size_t row = entry / columns;
      const Point key{
          4 + (Plot::kWidth * static_cast<double>(entry % columns) / static_cast<double>(columns)),
          layout_.legend_top + (Layout::kLegendLine * (static_cast<double>(row) + 0.4))};
      add_line({key, {key.x + 18, key.y}}, trace.pen.ink, trace.thickness(), trace.pen.dashes);
      add_mark({key.x + 9, key.y}, trace.pen, {});
      add_text({key.x + Layout::kLegendKey, key.y}, "start", layout_.legend[index]);
      ++entry;
    }
  }

  const Plot& plot_;
  Layout layout_;
  std::string body_;
};

}  // namespace

std::string svg_text(const Plot& plot, std::string_view description) {
  return plot.is_empty() ? "" : Drawing(plot).svg(description);
}

}  // namespace roundrobin
