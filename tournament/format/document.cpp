#include "tournament/format/document.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/text.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/text/json.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// The first rows that people see, with only these columns and all text printable.
Table with_columns(const Table& table, const std::vector<std::size_t>& columns,
                   std::size_t most_rows = SIZE_MAX) {
  Table kept{.key = table.key,
             .title = printable(table.title),
             .label_columns = table.label_columns,
             .spare = table.spare,
             .has_chosen_columns = table.has_chosen_columns,
             .legend = printable(table.legend)};
  for (const std::size_t column : columns) kept.columns.push_back(table.columns[column]);
  for (std::size_t place = 0; place < std::min(most_rows, table.rows_for_people()); ++place) {
    const std::vector<Cell>& row =
        table.rows[table.shown_rows ? (*table.shown_rows)[place] : place];
    std::vector<Cell>& cells = kept.rows.emplace_back();
    cells.reserve(columns.size());
    for (const std::size_t column : columns) {
      const auto& [text, datum, address] = row.at(column);
      cells.push_back({.text = printable(text), .datum = datum, .address = address});
    }
  }
  return kept;
}

/// Those that have the given label, a key or a heading.
std::vector<std::size_t> columns_with(const Table& table, std::string Column::* label) {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    if (!(table.columns[column].*label).empty()) columns.push_back(column);
  }
  return columns;
}

bool is_interval(const Column& column) {
  return column.heading == "±" || column.heading.ends_with("95%");
}

/// A whole number is written as one, so that a reader may pass it on as an integer.
Json object_of(const NamedNumbers& numbers) {
  Json object = Json::object();
  for (const auto& [name, number] : numbers)
    object[name] = number == std::floor(number) ? Json(std::llround(number)) : Json(number);
  return object;
}

Json json_of(const Datum& datum) {
  return std::visit(
      []<class Value>(const Value& value) -> Json {
        if constexpr (std::same_as<Value, std::monostate>) {
          return nullptr;
        } else if constexpr (std::same_as<Value, NamedNumbers>) {
          return object_of(value);
        } else {
          return value;
        }
      },
      datum);
}

Json json_of(const Document& document) {
  Json json = Json::object();
  for (const auto& [key, datum] : document.fields) json[key] = json_of(datum);
  for (const auto& block : document.blocks) {
    const Table* const whole = std::get_if<Table>(&block);
    if (whole == nullptr || whole->key.empty()) continue;
    const Table table = for_programs(*whole);
    Json& rows = json.emplace(table.key, Json::array()).first.value();
    for (const auto& cells : table.rows) {
      Json& row = rows.emplace_back();
      for (std::size_t i = 0; i < cells.size(); ++i)
        row[table.columns[i].key] = json_of(cells[i].datum);
    }
  }
  return json;
}

Table csv_table(const Document& document) {
  Table table;
  for (const auto& block : document.blocks) {
    const Table* const part = std::get_if<Table>(&block);
    if (part == nullptr || part->key.empty() || (!table.key.empty() && table.key != part->key))
      continue;
    Table more = for_programs(*part);
    more.rows.insert(more.rows.begin(), table.rows.begin(), table.rows.end());
    table = std::move(more);
  }
  if (!table.key.empty()) return table;
  table.rows.emplace_back();
  for (const auto& [key, datum] : document.fields) {
    table.columns.push_back({.key = key});
    table.rows[0].push_back({.datum = datum});
  }
  return table;
}

template <class Block>
  requires std::same_as<Block, Table> || std::same_as<Block, Paragraph>
std::string text_for_people(const Block& block, const Style& style) {
  switch (style.format) {
    case Format::Markdown: return markdown_text(block);
    case Format::Latex: return latex_text(block);
    case Format::Html: return html_text(block);
    case Format::Table:
    case Format::Json:
    case Format::Csv: break;
  }
  return terminal_text(block, style);
}

}  // namespace

bool has_data(const std::vector<Cell>& row) {
  return std::ranges::any_of(row, [](const Cell& cell) { return cell.datum != Datum(); });
}

Table named(Table table, std::string key, const std::string& title) {
  table.key = std::move(key);
  if (!title.empty()) table.title = title;
  return table;
}

void hide_unknown_columns(Table& table) {
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    if (std::ranges::all_of(table.rows, [&](const auto& row) {
          return row[column].text == "-" && row[column].datum == Datum();
        }))
      table.columns[column].heading.clear();
  }
}

Table with_chosen_columns(const Table& table, const std::vector<std::string>& names) {
  const std::vector<std::size_t> shown = columns_with(table, &Column::heading);
  std::vector<std::string> known;
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < shown.size(); ++place) {
    const Column& column = table.columns[shown[place]];
    for (const std::string& name : {column.heading, column.key}) {
      if (name.empty() || is_interval(column) || std::ranges::count(known, name) > 0) continue;
      known.push_back(name);
      places.push_back(place);
    }
  }
  std::vector<std::size_t> chosen;
  for (const std::string& name : names) {
    const std::size_t place = places[choose_name("column of " + table.key, name, known)];
    chosen.push_back(shown[place]);
    if (place + 1 < shown.size() && is_interval(table.columns[shown[place + 1]]))
      chosen.push_back(shown[place + 1]);
  }
  Table kept = with_columns(table, chosen);
  kept.has_chosen_columns = true;
  return kept;
}

Table for_people(const Table& table, std::size_t most_rows) {
  return with_columns(table, columns_with(table, &Column::heading), most_rows);
}

Table for_programs(const Table& table) {
  const std::vector<std::size_t> columns = columns_with(table, &Column::key);
  Table kept{.key = table.key, .sparse = table.sparse};
  for (const std::size_t column : columns) kept.columns.push_back(table.columns[column]);
  for (const std::vector<Cell>& row : table.rows) {
    if (!has_data(row)) continue;
    std::vector<Cell>& cells = kept.rows.emplace_back();
    cells.reserve(columns.size());
    for (const std::size_t column : columns) cells.push_back({.datum = row.at(column).datum});
  }
  return kept;
}

std::string render(const Document& document, const Style& style) {
  if (style.format == Format::Json) return by_lines(json_of(document));
  if (style.format == Format::Csv) return csv_text(csv_table(document));
  std::vector<std::string> parts;
  bool is_in_list = false;
  for (const auto& block : document.blocks) {
    if (const auto* const paragraph = std::get_if<Paragraph>(&block)) {
      Paragraph plain = *paragraph;
      plain.text = printable(plain.text);
      if (!is_in_list || !plain.is_item) parts.emplace_back();
      parts.back() += text_for_people(plain, style);
      is_in_list = plain.is_item && style.format == Format::Table;
    } else if (const Table table = for_people(std::get<Table>(block));
               !table.columns.empty() && !table.rows.empty()) {
      parts.push_back(text_for_people(table, style));
      if (!table.legend.empty()) parts.push_back(text_for_people(Paragraph{table.legend}, style));
      is_in_list = false;
    }
  }
  return join(parts, "\n");
}

std::string render_line(const Document& document) { return one_line(json_of(document)) + '\n'; }

}  // namespace roundrobin
