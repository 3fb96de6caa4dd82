#include "tournament/history/commit_chart.hpp"

#include <algorithm>
#include <cmath>

#include "tournament/figure/charts.hpp"
#include "tournament/format/cells.hpp"

namespace roundrobin {

Plot commit_chart(const Quantity& up, const std::vector<CommitPoint>& points) {
  constexpr std::size_t kMostNames = 4;
  Trace path{.pen = {.dashes = Dashes::Solid}};
  Trace gains{.pen = {.ink = Ink::Green, .shape = Shape::Triangle}};
  Trace losses{.pen = {.ink = Ink::Red, .shape = Shape::Wedge}};
  Trace broken{.pen = {.ink = Ink::Grey, .shape = Shape::Cross}};
  Plot plot{.data = chart_data({"commit"}, {up})};
  std::vector<std::string> names;
  for (const auto& [name, tip, is_broken, value, interval, step] : points) {
    const DataPoint mark{{static_cast<double>(names.size())},
                         {value.value_or(0), interval},
                         (name + ' ').append(tip)};
    const std::size_t stride = (points.size() + kMostNames - 1) / kMostNames;
    names.push_back(names.size() % stride == stride / 2 ? name : "");
    if (is_broken) broken.marks.push_back(mark);
    if (!value) continue;
    path.marks.push_back(mark);
    add_data({text_cell(name)}, {mark.y}, plot.data);
    if (!step) continue;
    (step->is_gain ? gains : losses).marks.push_back(mark);
    plot.labels.push_back({{mark.x.value, *value}, {step->text}});
  }
  if (plot.is_empty()) return {};
  plot.across = Axis::of_names("commit, oldest first", names);
  const std::vector<double> heights = extent_of({path}, &DataPoint::y);
  plot.up = Axis::around(up, heights, 6);
  for (DataPoint& mark : broken.marks)
    mark.y = {std::lerp(plot.up.low, std::ranges::min(heights), 0.3)};
  plot.traces = {path, gains, losses, broken};
  std::erase_if(plot.traces, [](const Trace& trace) { return trace.marks.empty(); });
  return plot;
}

}  // namespace roundrobin
