#include <fmt/format.h>

#include <algorithm>

#include "strategies/core/spec_text.hpp"
#include "tournament/figure/charts.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/compare_cells.hpp"
#include "tournament/report/compare_write_up.hpp"
#include "tournament/report/quantities.hpp"

namespace roundrobin {
namespace {

using FigureOf = std::function<std::optional<Measured>(const CompareRow&)>;

std::vector<ChartRow> chart_rows(const std::vector<CompareRow>& rows, const FigureOf& figure_of) {
  std::vector<ChartRow> drawn;
  for (const CompareRow& row : rows) {
    if (const auto figure = figure_of(row)) drawn.push_back({row.name, *figure});
  }
  return drawn;
}

std::vector<Curve> curves_of(const std::vector<CompareRow>& rows,
                             const std::function<Count(const CompareRow&)>& effort,
                             const FigureOf& figure_of) {
  std::vector<Curve> curves;
  for (const CompareRow& row : rows) {
    if (const auto figure = figure_of(row))
      add_point(curves, row.name, {{static_cast<double>(effort(row))}, *figure});
  }
  return curves;
}

std::optional<Measured> as_percent(const std::optional<Measured>& share) {
  return share ? std::optional(share->times(100)) : std::nullopt;
}

/// The alpha-beta with the fewest techniques, or null.
const CompareRow* plainest_alphabeta(const Measurements& measured) {
  const auto techniques = [&](const CompareRow& row) {
    const std::string& spec = measured.series[row.series].spec;
    return std::ranges::count_if(
        std::array{std::pair("order", "none"), std::pair("table", "0"), std::pair("ties", "first")},
        [&](const auto& plain) {
          const std::string_view value = value_in(spec, plain.first);
          return !value.empty() && value != plain.second;
        });
  };
  const CompareRow* plainest = nullptr;
  for (const CompareRow& row : measured.depths) {
    if (!measured.series[row.series].spec.starts_with("alphabeta:")) continue;
    if (plainest == nullptr || techniques(row) < techniques(*plainest)) plainest = &row;
  }
  return plainest;
}

/// Beside minimax, all the other searches would look alike.
Illustration saving_by_depth(const Measurements& measured,
                             const std::function<Count(const CompareRow&)>& depth) {
  const CompareRow* const plain = plainest_alphabeta(measured);
  const std::string reference = plain == nullptr ? "" : plain->name;
  const auto saving = [&](const CompareRow& row) -> std::optional<Measured> {
    const Series& own = measured.series[row.series];
    const auto other = std::ranges::find_if(measured.depths, [&](const CompareRow& each) {
      return each.name == reference && each.depth == row.depth;
    });
    if (other == measured.depths.end() || row.name == reference || own.spec.starts_with("minimax:"))
      return std::nullopt;
    return as_percent(complement(boards_ratio(measured, own, measured.series[other->series])));
  };
  std::vector<Curve> curves = curves_of(measured.depths, depth, saving);
  if (!curves.empty() && curves.front().marks.size() > 1)
    curves.push_back({.name = reference,
                      .marks = {{{1}, {0}}, {curves.front().marks.back().x, {0}}},
                      .is_guide = true});
  return {"saving_by_depth",
          fmt::format("The share of the boards of {} that each other pruning search saves at the "
                      "same depth, with 95% intervals.",
                      reference),
          line_chart(depth_axis(), {"saving_percent", "boards saved (%)"}, curves)};
}

}  // namespace

std::vector<Illustration> compare_figures(const Measurements& measured) {
  const auto series = [&](const CompareRow& row) -> const Series& {
    return measured.series[row.series];
  };
  const auto depth = [](const CompareRow& row) { return row.depth.value_or(0); };
  const auto budget = [&](const CompareRow& row) { return budget_of(series(row)); };
  const auto boards = [&](const CompareRow& row) { return boards_per_move(measured, series(row)); };
  const auto time = [&](const CompareRow& row) { return seconds_per_move(measured, series(row)); };
  const auto success = [&](const CompareRow& row) {
    return as_percent(share_at_maximum(measured, series(row)));
  };
  const auto saving = [&](const CompareRow& row) {
    return as_percent(
        complement(boards_ratio(measured, series(row), series(measured.techniques.front()))));
  };
  const std::string means = fmt::format(", as means over the same {} with 95% intervals.",
                                        counted(measured.positions.size(), "position"));
  return {
      {"boards_by_depth",
       "Boards against depth" + means + " Searches that cost the same share a line.",
       line_chart(depth_axis(), boards_axis(), curves_of(measured.depths, depth, boards))},
      {"time_by_depth", "Time against depth" + means,
       line_chart(depth_axis(), time_axis(), curves_of(measured.depths, depth, time))},
      saving_by_depth(measured, depth),
      {"saving_by_technique",
       "The share of plain alpha-beta's boards that is saved as each technique is added, with 95% "
       "intervals.",
       row_chart({"saving_percent", "boards saved (%)"}, chart_rows(measured.techniques, saving))},
      {"success_by_budget",
       "The share of the positions in which each finder reached the exact maximum within a budget "
       "of expansions, with 95% intervals.",
       line_chart({"budget", "budget", Quantity::Scale::Log, false},
                  {"optimal_percent", "maximum found (%)"},
                  curves_of(measured.budgets, budget, success))},
      {"boards_by_player", "Each player's boards" + means,
       row_chart(boards_axis(), chart_rows(measured.players, boards))},
      {"time_by_player", "Each player's time" + means,
       row_chart(time_axis(), chart_rows(measured.players, time))},
  };
}

}  // namespace roundrobin
