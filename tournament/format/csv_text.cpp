#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/text.hpp"
#include "tournament/format/back_ends.hpp"

namespace roundrobin {
namespace {

std::string field(std::string text) {
  // A spreadsheet would run such a field as a formula.
  if (text.find_first_of("=+-@\t\r") == 0) text.insert(0, 1, '\'');
  if (text.find_first_of("#,;\"\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

struct FieldOf {
  std::string operator()(std::monostate /*unknown*/) const { return {}; }
  std::string operator()(const std::string& text) const { return field(text); }
  std::string operator()(const std::vector<std::string>& words) const {
    return field(join(words, " "));
  }

  std::string operator()(const std::vector<std::uint64_t>& counts) const {
    return field(fmt::format("{}", fmt::join(counts, ",")));
  }

  std::string operator()(const NamedNumbers& numbers) const {
    std::vector<std::string> assignments;
    for (const auto& [name, number] : numbers)
      assignments.push_back(fmt::format("{}={}", name, number));
    return (*this)(assignments);
  }

  template <class Number>
    requires std::is_arithmetic_v<Number>
  std::string operator()(Number number) const {
    return fmt::format("{}", number);
  }
};

/// Each with the comma before it.
std::string sparse_fields(const SparseColumns& columns, std::size_t row) {
  if (row >= columns.rows.size()) return {};
  std::string text;
  std::size_t begun = 0;
  for (const auto& [column, number] : columns.rows[row]) {
    text.append(column + 1 - begun, ',') += FieldOf{}(number);
    begun = column + 1;
  }
  return text.append(columns.keys.size() - begun, ',');
}

}  // namespace

std::string csv_text(const Table& table) {
  std::vector<std::string> fields;
  for (const Column& column : table.columns) {
    if (!column.key.empty()) fields.push_back(field(column.key));
  }
  for (const std::string& key : table.sparse.keys) fields.push_back(field(key));
  std::string text = join(fields, ",") + '\n';
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    if (!has_data(table.rows[row])) continue;
    fields.clear();
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
      if (!table.columns[column].key.empty())
        fields.push_back(std::visit(FieldOf{}, table.rows[row].at(column).datum));
    }
    text += join(fields, ",") + sparse_fields(table.sparse, row) + '\n';
  }
  return text;
}

std::string csv_text(const WholeTable& table) {
  const auto line = [](std::vector<std::string> cells) {
    for (std::string& cell : cells) cell = field(std::move(cell));
    return join(cells, ",") + '\n';
  };
  std::string text = line(table.columns);
  for (const auto& row : table.rows) text += line(row);
  return text;
}

std::string csv_line(const std::vector<Cell>& row) {
  std::vector<std::string> fields;
  fields.reserve(row.size());
  for (const Cell& cell : row) fields.push_back(std::visit(FieldOf{}, cell.datum));
  return join(fields, ",") + '\n';
}

}  // namespace roundrobin
