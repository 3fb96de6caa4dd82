#include "tournament/format/document.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/text.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/text/json.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// The table with only the columns that have the given label, a key or a heading.
Table with_columns(const Table& table, std::string Column::* label) {
  Table kept{
      .key = table.key, .title = printable(table.title), .label_columns = table.label_columns};
  kept.rows.resize(table.rows.size());
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    if ((table.columns[column].*label).empty()) continue;
    kept.columns.push_back(table.columns[column]);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      const Cell& cell = table.rows[row].at(column);
      kept.rows[row].push_back({.text = printable(cell.text), .datum = cell.datum});
    }
  }
  return kept;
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
    const Table table = with_columns(*whole, &Column::key);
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
    Table more = with_columns(*part, &Column::key);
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

Table for_people(const Table& table) { return with_columns(table, &Column::heading); }

std::string render(const Document& document, const Style& style) {
  if (style.format == Format::Json) return by_lines(json_of(document));
  if (style.format == Format::Csv) return csv_text(csv_table(document));
  std::vector<std::string> parts;
  for (const auto& block : document.blocks) {
    if (const auto* const paragraph = std::get_if<Paragraph>(&block)) {
      parts.push_back(text_for_people(
          Paragraph{.text = printable(paragraph->text), .is_one_line = paragraph->is_one_line},
          style));
    } else if (const Table table = for_people(std::get<Table>(block));
               !table.columns.empty() && !table.rows.empty()) {
      parts.push_back(text_for_people(table, style));
    }
  }
  return join(parts, "\n");
}

std::string render_line(const Document& document) { return one_line(json_of(document)) + '\n'; }

}  // namespace roundrobin
