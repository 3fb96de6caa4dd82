#include "tournament/figure/layout.hpp"

#include <algorithm>
#include <cmath>

#include "tournament/text/unicode.hpp"

namespace roundrobin {

Layout::Layout(const Plot& plot, Ruler ruler) : across(plot.across), up(plot.up) {
  constexpr double kWidestName = 112;
  constexpr double kTitleLine = 13;
  const auto fitted = [&](std::string_view text, double width) {
    return shortened(printable(text), width / kSmallTypeSize, ruler);
  };
  double widest_tick = 0;
  for (Tick& tick : up.ticks) {
    tick.text = fitted(tick.text, kWidestName);
    widest_tick = std::max(widest_tick, kSmallTypeSize * ruler(tick.text));
  }
  const std::string last_tick = across.ticks.empty() ? "" : across.ticks.back().text;
  area = {.left = widest_tick + 5 + (up.title.empty() ? 0 : kTitleLine),
          .top = 4,
          .right = Plot::kWidth - 2 - (kSmallTypeSize * ruler(last_tick) / 2),
          .bottom = 4 + plot.height};
  title_across = {std::min(area.centre().x, Plot::kWidth - (kTypeSize * ruler(across.title) / 2)),
                  area.bottom + 18};

  double widest_entry = 0;
  double entries = 0;
  for (const Trace& trace : plot.traces) {
    legend.push_back(fitted(trace.name, Plot::kWidth - kLegendKey - 8));
    widest_entry = std::max(widest_entry, kSmallTypeSize * ruler(legend.back()));
    entries += trace.name.empty() ? 0 : 1;
  }
  const double columns = std::max(1.0, std::floor(Plot::kWidth / (kLegendKey + widest_entry + 8)));
  legend_columns = static_cast<std::size_t>(std::clamp(entries, 1.0, columns));
  legend_top = area.bottom + (2 * kTitleLine) + 1;
  height = legend_top + (kLegendLine * std::ceil(entries / columns));
  labels = place_labels(plot, *this, ruler);
}

}  // namespace roundrobin
