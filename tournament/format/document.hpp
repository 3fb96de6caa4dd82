#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "engine/core/game.hpp"
#include "tournament/format/style.hpp"

namespace roundrobin {

/// An object, in JSON.
using NamedNumbers = std::vector<std::pair<std::string, double>>;

/// A value as programs get it. The empty one is unknown.
using Datum = std::variant<std::monostate, bool, std::int64_t, double, std::string,
                           std::vector<std::string>, std::vector<std::uint64_t>, NamedNumbers>;

/// People are shown the text; CSV and JSON hold the datum.
struct Cell {
  std::string text{};
  Datum datum{};
  /// Where it leads on the report's page, such as `game=7&move=30`.
  std::string address{};
};

enum class Align : bool { Right, Left };

/// A column with no key is for people only, and one with no heading is for programs only.
struct Column {
  std::string key{};
  std::string heading{};
  Align align = Align::Right;
};

/// Columns of numbers for CSV alone, in which most cells may be empty.
struct SparseColumns {
  /// A column's place among these, and the number in it.
  using Entry = std::pair<std::size_t, double>;

  std::vector<std::string> keys{};
  /// For the first rows of the table, each from left to right.
  std::vector<std::vector<Entry>> rows{};
};

struct Table {
  /// Empty for a table that is only for people. For programs, tables with one key are one table.
  std::string key{};
  std::string title{};
  std::vector<Column> columns{};
  /// A row with no datum is for people only.
  std::vector<std::vector<Cell>> rows{};
  /// The first columns, which say what a row is about.
  std::size_t label_columns = 1;
  /// The headings of columns that may be left out where there is no room, the first first. Those
  /// joined by `&` go together.
  std::vector<std::string> spare{};
  /// Then none is left out.
  bool has_chosen_columns = false;
  /// Explains its terms, below it.
  std::string legend{};
  /// The rows that people see, if not all in their order.
  std::optional<std::vector<std::size_t>> shown_rows{};
  /// After the other columns.
  SparseColumns sparse{};

  [[nodiscard]] std::size_t rows_for_people() const {
    return shown_rows ? shown_rows->size() : rows.size();
  }
};

bool has_data(const std::vector<Cell>& row);

/// With this key, and this title unless that is empty.
Table named(Table table, std::string key, const std::string& title = {});

/// Keeps from people the columns in which every cell is unknown.
void hide_unknown_columns(Table& table);

/// For people, with only the columns that have these keys or headings, and their intervals. Throws
/// InputError.
Table with_chosen_columns(const Table& table, const std::vector<std::string>& names);

/// With only the columns that have a heading, and all text printable.
Table for_people(const Table& table, std::size_t most_rows = SIZE_MAX);

/// With only the columns that have a key.
Table for_programs(const Table& table);

struct Paragraph {
  std::string text;
  /// It is there to be copied, so a terminal keeps it on one line.
  bool is_one_line = false;
  /// A terminal lists such paragraphs with dashes, and no blank lines between.
  bool is_item = false;
};

/// What a command has to say, in no format yet. All its text is plain: each format escapes it.
struct Document {
  std::vector<std::variant<Paragraph, Table>> blocks{};
  /// For JSON only, where they stand before the tables.
  std::vector<std::pair<std::string, Datum>> fields{};

  void say(std::string text) { blocks.emplace_back(Paragraph{std::move(text)}); }
  void add(Table table) { blocks.emplace_back(std::move(table)); }
};

/// CSV is the first table that has a key or, without one, the fields as a single row.
std::string render(const Document& document, const Style& style);

/// The fields as one JSON object on one line.
std::string render_line(const Document& document);

}  // namespace roundrobin
