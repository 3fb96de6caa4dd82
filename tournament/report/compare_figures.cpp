#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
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

/// The options that decide what a search finds, and not how it goes about it.
std::vector<std::string_view> evaluation_in(std::string_view spec) {
  constexpr std::array kOfTheSearch = {
      "depth=", "order=", "table=", "deepen=", "ties=", "boards=", "time=", "convention=course"};
  std::vector<std::string_view> options = split(spec.substr(spec.find(':') + 1), ',');
  std::erase_if(options, [&](std::string_view option) {
    return std::ranges::any_of(kOfTheSearch,
                               [&](const char* each) { return option.starts_with(each); });
  });
  return options;
}

/// The row's own search without any technique, if that was measured too.
const Series* plain_alphabeta(const Measurements& measured, const CompareRow& row) {
  const std::string& own = measured.series[row.series].spec;
  for (const CompareRow& other : measured.depths) {
    const std::string& spec = measured.series[other.series].spec;
    const auto has = [&](std::string_view option, std::string_view value) {
      return value_in(spec, option).empty() || value_in(spec, option) == value;
    };
    if (other.depth == row.depth && spec.starts_with("alphabeta:") && has("order", "none") &&
        has("table", "0") && has("deepen", "false") && has("ties", "first") &&
        evaluation_in(spec) == evaluation_in(own))
      return &measured.series[other.series];
  }
  return nullptr;
}

/// Beside minimax, all the other searches would look alike.
std::optional<Measured> saving_over_alphabeta(const Measurements& measured, const CompareRow& row) {
  const Series& own = measured.series[row.series];
  const Series* const plain = plain_alphabeta(measured, row);
  if (plain == nullptr || plain == &own || own.spec.starts_with("minimax:")) return std::nullopt;
  return as_percent(complement(boards_ratio(measured, own, *plain)));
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
  std::vector<Curve> savings = curves_of(
      measured.depths, depth, std::bind_front(saving_over_alphabeta, std::cref(measured)));
  if (!savings.empty())
    savings.push_back(
        {"plain alpha-beta", {{{1}, {0}}, {savings.front().marks.back().x, {0}}}, true});
  // In Rummikub, the finders and the exact solver count different things.
  const auto like_boards = [&](const CompareRow& row) {
    const bool is_exact =
        measured.exact && boards_ratio(measured, series(row), measured.series[*measured.exact]);
    return is_exact && !measured.budgets.empty() ? std::nullopt : boards(row);
  };
  const std::string means =
      fmt::format(", as means over the same {}.", counted(measured.positions.size(), "position"));
  return {
      {"boards_by_depth",
       "Boards against depth" + means + " Searches that cost the same share a line.",
       line_chart(depth_axis(), boards_axis(), curves_of(measured.depths, depth, boards))},
      {"time_by_depth", "Time against depth" + means,
       line_chart(depth_axis(), time_axis(), curves_of(measured.depths, depth, time))},
      {"saving_by_depth",
       "The share of plain alpha-beta's boards that each other pruning search saves, at the same "
       "depth and with the same evaluation.",
       line_chart(depth_axis(), {"saving_percent", "boards saved (%)"}, savings)},
      {"saving_by_technique",
       "The share of plain alpha-beta's boards that is saved as each technique is added.",
       row_chart({"saving_percent", "boards saved (%)"}, chart_rows(measured.techniques, saving))},
      {"success_by_budget",
       "The share of the positions in which each finder reached the exact maximum within a budget "
       "of expansions.",
       line_chart({"budget", "budget", Quantity::Scale::Log, false},
                  {"optimal_percent", "maximum found (%)"},
                  curves_of(measured.budgets, budget, success))},
      {"boards_by_player", "Each player's boards" + means,
       row_chart(boards_axis(), chart_rows(measured.players, like_boards))},
      {"time_by_player", "Each player's time" + means,
       row_chart(time_axis(), chart_rows(measured.players, time))},
  };
}

}  // namespace roundrobin
