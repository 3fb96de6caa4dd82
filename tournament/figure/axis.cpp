#include "tournament/figure/axis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace roundrobin {
namespace {

constexpr std::array<double, 3> kRoundFactors = {1, 2, 5};

/// The multiples of the smallest round step that gives no more than so many.
std::vector<double> even_ticks(double low, double high, double least_step, std::size_t most) {
  const double rough = std::max(least_step, (high - low) / static_cast<double>(most));
  const double decade = std::pow(10, std::floor(std::log10(rough)));
  const auto* const factor = std::ranges::lower_bound(kRoundFactors, rough / decade);
  const double step = decade * (factor == kRoundFactors.end() ? 10 : *factor);
  std::vector<double> ticks;
  for (auto n = std::llround(std::ceil(low / step)); static_cast<double>(n) * step <= high; ++n)
    ticks.push_back(static_cast<double>(n) * step);
  return ticks;
}

/// Powers of ten or, where those are few, the round figures between them too.
std::vector<double> log_ticks(double low, double high, std::size_t most) {
  std::vector<double> ticks;
  for (auto power = std::lround(std::floor(std::log10(low))); std::pow(10, power) <= high;
       ++power) {
    for (const double factor : kRoundFactors) ticks.push_back(factor * std::pow(10, power));
  }
  std::erase_if(ticks, [&](double tick) { return tick < low || tick > high; });
  if (ticks.size() < 2) return even_ticks(low, high, 0, most);
  if (ticks.size() <= most) return ticks;
  ticks = even_ticks(std::log10(low), std::log10(high), 1, most);
  for (double& tick : ticks) tick = std::pow(10, tick);
  return ticks;
}

/// With as many figures as it needs: 5, 1.5k or 200µs.
std::string tick_text(double value, Quantity::Scale scale) {
  using Prefixes = std::vector<std::pair<double, std::string_view>>;
  const Prefixes prefixes = scale == Quantity::Scale::LogSeconds
                                ? Prefixes{{1, "s"}, {1e-3, "ms"}, {1e-6, "µs"}, {1e-9, "ns"}}
                                : Prefixes{{1e9, "G"}, {1e6, "M"}, {1e3, "k"}, {1, ""}};
  // Ratings are written out.
  if (scale == Quantity::Scale::Linear) return fmt::format("{:.10g}", value);
  const auto prefix = std::find_if(prefixes.begin(), prefixes.end() - 1, [&](const auto& each) {
    return std::abs(value) >= 0.999999 * each.first;
  });
  return fmt::format("{:.10g}{}", value / prefix->first, prefix->second);
}

}  // namespace

Axis Axis::around(const Quantity& quantity, const std::vector<double>& values,
                  std::size_t most_ticks) {
  constexpr double kRoomAtEachEnd = 0.06;
  const auto [least, most] = std::ranges::minmax(values);
  Axis axis{.title = quantity.title, .is_log = quantity.is_log()};
  std::vector<double> ticks;
  if (axis.is_log) {
    const double room = std::max(1.05, std::pow(most / least, kRoomAtEachEnd));
    axis.title += " (log scale)";
    axis.low = least / room;
    axis.high = most * room;
    ticks = log_ticks(axis.low, axis.high, most_ticks);
  } else {
    const double room = most > least ? kRoomAtEachEnd * (most - least) : 1;
    axis.low = least - room;
    axis.high = most + room;
    ticks = even_ticks(axis.low, axis.high, quantity.scale == Quantity::Scale::Whole ? 1 : 0,
                       most_ticks);
  }
  for (const double tick : ticks) axis.ticks.push_back({tick, tick_text(tick, quantity.scale)});
  return axis;
}

Axis Axis::of_names(std::string title, const std::vector<std::string>& names) {
  Axis axis{.title = std::move(title),
            .low = -0.5,
            .high = static_cast<double>(names.size()) - 0.5,
            .has_grid = false};
  for (const std::string& name : names)
    axis.ticks.push_back({static_cast<double>(axis.ticks.size()), name});
  return axis;
}

double Axis::place(double value) const {
  return is_log ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
}

}  // namespace roundrobin
