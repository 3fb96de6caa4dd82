#include "tournament/report/compare_cells.hpp"

#include "engine/core/text.hpp"
#include "strategies/core/spec_text.hpp"
#include "tournament/format/cells.hpp"

namespace roundrobin {
namespace {

std::optional<double> value_of(const std::optional<Measured>& figure) {
  return figure ? std::optional(figure->value) : std::nullopt;
}

std::optional<Range> interval_of(const std::optional<Measured>& figure) {
  return figure ? figure->interval : std::nullopt;
}

}  // namespace

std::optional<Count> total(const Series& series, std::optional<Count> Answer::* field) {
  std::optional<Count> sum = 0;
  for (const Answer& answer : series.answers) add_boards(sum, answer.*field);
  return sum;
}

std::optional<double> plain_mean(const Series& series, std::optional<Count> Answer::* field) {
  const std::optional<Count> sum = total(series, field);
  if (!sum) return std::nullopt;
  return static_cast<double>(*sum) / static_cast<double>(series.answers.size());
}

std::optional<double> mean_boards(const Series& series) {
  return plain_mean(series, &Answer::boards);
}

double mean_seconds(const Series& series) {
  double sum = 0;
  for (const Answer& answer : series.answers) sum += static_cast<double>(answer.nanoseconds);
  return sum / 1e9 / static_cast<double>(series.answers.size());
}

Count budget_of(const Series& series) {
  return static_cast<Count>(to_integer(value_in(series.spec, "budget")).value_or(0));
}

std::optional<bool> same_value(const Answer& own, const Answer& other) {
  if (own.value.has_value() != other.value.has_value()) return std::nullopt;
  return own.value == other.value;
}

std::optional<Measured> share_at_maximum(const Measurements& measured, const Series& series) {
  if (!measured.exact) return std::nullopt;
  return share_of(measured, series, measured.series[*measured.exact], same_value);
}

std::optional<Measured> complement(std::optional<Measured> figure) {
  if (!figure) return figure;
  figure->value = 1 - figure->value;
  if (auto& interval = figure->interval) interval = Range{1 - interval->high, 1 - interval->low};
  return figure;
}

std::optional<double> branching_factor(std::optional<double> boards, std::optional<Count> depth) {
  if (!boards || !depth) return std::nullopt;
  double low = 0;
  double high = *boards;
  for (int halving = 0; halving < 100; ++halving) {
    const double middle = (low + high) / 2;
    double sum = 0;
    for (Count ply = 0; ply < *depth; ++ply) sum = (sum + 1) * middle;
    (sum < *boards ? low : high) = middle;
  }
  return low;
}

Cell share_cell(const std::optional<Measured>& share) { return percent_cell(value_of(share)); }

Cell interval_cell(const std::optional<Measured>& share) {
  const auto interval = interval_of(share);
  return {.text = interval ? percent_range(interval->low, interval->high) : "-"};
}

void add_interval_columns(const std::vector<std::string>& names, Table& table) {
  for (const std::string& name : names)
    table.columns.insert(table.columns.end(), {{name + "_low"}, {name + "_high"}});
}

void add_interval_cells(const std::vector<std::optional<Measured>>& figures,
                        std::vector<Cell>& row) {
  for (const std::optional<Measured>& figure : figures) {
    const auto interval = interval_of(figure);
    row.push_back(percent_cell(interval ? std::optional(interval->low) : std::nullopt));
    row.push_back(percent_cell(interval ? std::optional(interval->high) : std::nullopt));
  }
}

}  // namespace roundrobin
