#include "tournament/figure/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "tournament/format/cells.hpp"
#include "tournament/format/fit.hpp"
#include "tournament/stats/rounding.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kMostTicks = 7;
/// Names take up half of the width.
constexpr std::size_t kMostTicksBesideNames = 5;
constexpr double kTallest = 450;

Pen pen_number(std::size_t index) {
  constexpr std::array kInks = {Ink::Blue,   Ink::Red,    Ink::Green,
                                Ink::Purple, Ink::Orange, Ink::Sky};
  return {.ink = kInks[index % kInks.size()],
          .dashes = static_cast<Dashes>(index % static_cast<std::size_t>(Dashes::NoLine)),
          .shape = static_cast<Shape>(index % static_cast<std::size_t>(Shape::Cross))};
}

constexpr Pen kGuidePen = {.ink = Ink::Grey, .dashes = Dashes::Long, .shape = Shape::NoMark};

/// Long names lose the start that they all share and, if need be, the end, so that what differs is
/// kept.
std::vector<std::string> telling_parts(std::vector<std::string> names) {
  constexpr double kLongName = 11;
  constexpr std::string_view kJoints = ":, -_/";
  std::vector<std::string*> lengthy;
  for (std::string& name : names) {
    if (roman_ems(name) > kLongName) lengthy.push_back(&name);
  }
  if (lengthy.size() < 2) return names;
  std::string_view head = *lengthy.front();
  std::string_view tail = head;
  for (const std::string* name : lengthy) {
    while (!name->starts_with(head)) head.remove_suffix(1);
    while (!name->ends_with(tail)) tail.remove_prefix(1);
  }
  const std::size_t front = head.find_last_of(kJoints) + 1;
  const std::size_t back = tail.size() - std::min(tail.size(), tail.find_first_of(kJoints));
  const bool keeps_tail = std::ranges::all_of(lengthy, [&](const std::string* name) {
    return roman_ems("…" + name->substr(front)) <= kLongName;
  });
  const std::size_t cut = keeps_tail ? 0 : back;
  for (std::string* name : lengthy) {
    if (front + cut < name->size())
      *name = fmt::format("{}{}{}", front > 0 ? "…" : "",
                          name->substr(front, name->size() - front - cut), cut > 0 ? "…" : "");
  }
  return names;
}

/// The first row is at the top.
void set_rows(const std::vector<ChartRow>& rows, double row_height, Plot& plot) {
  std::vector<std::string> names(rows.size());
  std::ranges::transform(rows, names.begin(), &ChartRow::name);
  names = telling_parts(std::move(names));
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].rank > 0) names[i] = fmt::format("{}. {}", rows[i].rank, names[i]);
  }
  std::ranges::reverse(names);
  plot.up = Axis::of_names("", names);
  plot.height = std::min(kTallest, row_height * static_cast<double>(rows.size()));
}

void sort_across(std::vector<DataPoint>& marks) {
  std::ranges::stable_sort(marks, {}, [](const DataPoint& mark) { return mark.x.value; });
}

void set_axes(const Quantity& across, const Quantity& up, Plot& plot) {
  plot.across = Axis::around(across, extent_of(plot.traces, &DataPoint::x), kMostTicks);
  plot.up = Axis::around(up, extent_of(plot.traces, &DataPoint::y), kMostTicks);
}

/// A histogram's shares in bins of `width`, where bin 0 holds only 0.
std::map<std::int64_t, double> shares_in_bins(const Histogram& histogram, std::int64_t width) {
  double all = 0;
  for (const auto& [value, count] : histogram.counts) all += static_cast<double>(count);
  std::map<std::int64_t, double> shares;
  for (const auto& [value, count] : histogram.counts)
    shares[(value + (value < 0 ? 1 - width : width - 1)) / width] +=
        static_cast<double>(count) / all;
  return shares;
}

/// Draws are a thin bar between the first bins of wins and of losses.
Bar bar_of(std::int64_t bin, double bin_width, double floor, double height) {
  const auto number = static_cast<double>(bin);
  const double middle = (number - std::clamp(number, -0.5, 0.5)) * bin_width;
  const double half = (bin == 0 ? 0.08 : 0.42) * bin_width;
  const Ink side = bin > 0 ? Ink::Blue : Ink::Red;
  return {{middle - half, floor}, {middle + half, floor + height}, bin == 0 ? Ink::Grey : side};
}

/// The players without a family, and then each family in the order in which they come.
std::vector<Trace> traces_by_family(const std::vector<Bargain>& players) {
  std::vector<Trace> traces = {{.pen = {.ink = Ink::Grey}}};
  for (const auto& [strength, cost, family, effort] : players) {
    auto trace = std::ranges::find(traces, family, &Trace::name);
    if (trace == traces.end() && traces.size() <= kMostCurves)
      trace = traces.insert(trace, {.name = family, .pen = pen_number(traces.size() - 1)});
    (trace == traces.end() ? traces.front() : *trace)
        .marks.push_back({cost, strength.figure, strength.name, strength.is_bound});
  }
  if (traces.size() == 1) traces.front().pen.ink = Ink::Blue;
  std::erase_if(traces, [](const Trace& trace) { return trace.marks.empty(); });
  for (Trace& trace : traces) sort_across(trace.marks);
  return traces;
}

/// Its name or, for a long one, what the legend does not say of it. Failing that, its rank.
std::vector<std::string> wordings_for(const Bargain& player, const std::vector<Bargain>& all,
                                      bool may_be_named) {
  constexpr double kShortName = 6;
  const ChartRow& own = player.strength;
  const bool has_effort = !player.family.empty() && !player.effort.empty();
  std::vector<std::string> wordings;
  if (may_be_named && (!has_effort || roman_ems(own.name) <= kShortName))
    wordings.push_back(own.name);
  if (may_be_named && has_effort) wordings.push_back(player.effort);
  if (std::ranges::count(all, own.rank, [](const Bargain& each) { return each.strength.rank; }) ==
      1)
    wordings.push_back(fmt::format("#{}", own.rank));
  return wordings;
}

}  // namespace

void add_point(std::vector<Curve>& curves, const std::string& name, DataPoint mark) {
  const auto found = std::ranges::find(curves, name, &Curve::name);
  (found == curves.end() ? curves.emplace_back(Curve{.name = name}) : *found)
      .marks.push_back(std::move(mark));
}

Plot row_chart(const Quantity& across, std::vector<ChartRow> rows, std::optional<double> guide) {
  std::erase_if(rows, [&](const ChartRow& row) { return !across.can_show(row.figure.value); });
  if (rows.empty()) return {};
  rows.resize(std::min(rows.size(), kMostChartRows));
  Plot plot{.traces = {Trace()}, .data = chart_data({"name"}, {across})};
  set_rows(rows, rows.size() > 12 ? 10 : 14, plot);
  for (auto height = static_cast<double>(rows.size()); const ChartRow& row : rows) {
    plot.traces[0].marks.push_back({row.figure, {--height}, row.name, row.is_bound});
    add_data({text_cell(row.name)}, {row.figure}, plot.data);
  }
  if (guide)
    plot.traces.push_back(
        {.pen = kGuidePen, .marks = {{{*guide}, {plot.up.low}}, {{*guide}, {plot.up.high}}}});
  plot.across = Axis::around(across, extent_of(plot.traces, &DataPoint::x), kMostTicksBesideNames);
  return plot;
}

Plot frontier_chart(const Quantity& cost, const Quantity& strength, std::vector<Bargain> players) {
  constexpr std::size_t kMostNamed = 20;
  std::erase_if(players, [&](const Bargain& each) { return !cost.can_show(each.cost.value); });
  if (players.size() < 2) return {};
  Plot plot{.height = players.size() > 8 ? 230.0 : 150.0,
            .traces = traces_by_family(players),
            .data = chart_data({"name", "family", "efficient"}, {cost, strength})};
  std::ranges::stable_sort(players, {}, [](const Bargain& each) {
    return std::pair(each.cost.value, -each.strength.figure.value);
  });
  Trace steps{.pen = kGuidePen};
  std::vector<Label> others;
  for (const Bargain& each : players) {
    const auto& [row, price, family, effort] = each;
    const bool is_efficient = steps.marks.empty() || row.figure.value > steps.marks.back().y.value;
    if (is_efficient && !steps.marks.empty())
      steps.marks.push_back({{price.value}, steps.marks.back().y});
    if (is_efficient) steps.marks.push_back({{price.value}, {row.figure.value}});
    (is_efficient ? plot.labels : others)
        .push_back({{price.value, row.figure.value},
                    wordings_for(each, players, is_efficient || players.size() <= kMostNamed)});
    add_data({text_cell(row.name), text_cell(family), {.datum = is_efficient}}, {price, row.figure},
             plot.data);
  }
  plot.labels.insert(plot.labels.end(), others.begin(), others.end());
  plot.traces.insert(plot.traces.begin(), std::move(steps));
  set_axes(cost, strength, plot);
  return plot;
}

Plot line_chart(const Quantity& across, const Quantity& up, std::vector<Curve> curves) {
  constexpr std::size_t kMostMarked = 20;
  Plot plot{.data = chart_data({"name"}, {across, up})};
  for (auto& [name, marks, is_guide] : curves) {
    std::erase_if(marks, [&](const DataPoint& mark) { return !up.can_show(mark.y.value); });
    sort_across(marks);
    if (marks.empty() || marks.front().x.value == marks.back().x.value ||
        plot.traces.size() == kMostCurves)
      continue;
    Pen pen = is_guide ? kGuidePen : pen_number(plot.traces.size());
    if (marks.size() > kMostMarked) pen.shape = Shape::NoMark;
    for (const DataPoint& mark : marks) {
      if (!is_guide) add_data({text_cell(name)}, {mark.x, mark.y}, plot.data);
    }
    plot.traces.push_back({name, pen, marks});
  }
  if (!plot.is_empty()) set_axes(across, up, plot);
  return plot;
}

Plot histogram_chart(const Quantity& across, const std::vector<Histogram>& rows) {
  constexpr std::int64_t kBinsEachSide = 11;
  std::int64_t widest = 0;
  std::vector<ChartRow> names;
  for (const auto& [row, counts] : rows) {
    if (!counts.empty())
      widest = std::max({widest, -counts.begin()->first, counts.rbegin()->first});
    names.push_back(row);
  }
  if (widest == 0) return {};
  // An even width, since some games end only on even margins.
  const std::int64_t width = (widest + (2 * kBinsEachSide) - 1) / (2 * kBinsEachSide) * 2;
  double tallest = 0;
  for (const Histogram& row : rows) {
    for (const auto& [bin, share] : shares_in_bins(row, width)) tallest = std::max(tallest, share);
  }
  const auto step = static_cast<double>(width);
  const double reach = std::ceil(static_cast<double>(widest) / step) * step;
  Plot plot{.across = Axis::around(across, {-reach, reach}, kMostTicksBesideNames),
            .data = chart_data({"name", across.key + "_from", across.key + "_to", "share"}, {})};
  set_rows(names, rows.size() > 12 ? 14 : 22, plot);
  for (double floor = plot.up.high; const Histogram& row : rows) {
    --floor;
    for (const auto& [bin, share] : shares_in_bins(row, width)) {
      const std::int64_t from = (bin * width) - (bin > 0 ? width - 1 : 0);
      const std::int64_t to = (bin * width) + (bin < 0 ? width - 1 : 0);
      add_data({text_cell(row.row.name), {.datum = from}, {.datum = to}, data_cell(share)}, {},
               plot.data);
      plot.bars.push_back(bar_of(bin, step, floor, 0.9 * share / tallest));
    }
  }
  return plot;
}

Table chart_data(const std::vector<std::string>& keys, const std::vector<Quantity>& quantities) {
  Table data{.key = "data"};
  for (const std::string& key : keys) data.columns.push_back({key});
  for (const Quantity& each : quantities) {
    data.columns.push_back({each.key});
    // Programs see no column without a key.
    data.columns.push_back({each.is_estimate ? each.key + "_low" : ""});
    data.columns.push_back({each.is_estimate ? each.key + "_high" : ""});
  }
  return data;
}

void add_data(std::vector<Cell> texts, const std::vector<Measured>& figures, Table& data) {
  // Seconds can be very small.
  const auto cell = [](double figure) {
    return Cell{.datum = rounded(figure, std::abs(figure) < 1 ? 1e12 : 1e6)};
  };
  for (const auto& [value, interval] : figures)
    texts.insert(texts.end(), {cell(value), interval ? cell(interval->low) : Cell(),
                               interval ? cell(interval->high) : Cell()});
  data.rows.push_back(std::move(texts));
}

std::vector<double> extent_of(const std::vector<Trace>& traces, Measured DataPoint::* side) {
  std::vector<double> values;
  for (const Trace& trace : traces) {
    for (const DataPoint& mark : trace.marks) {
      const auto& [value, interval] = mark.*side;
      values.push_back(value);
      if (interval) values.insert(values.end(), {interval->low, interval->high});
    }
  }
  return values;
}

}  // namespace roundrobin
