#include "tournament/text/table_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace roundrobin {
namespace {

using Cells = std::vector<std::string>;

/// Takes a quoted cell, whose own quotes are doubled, off the front. Empty if it never closes.
std::optional<std::string> take_quoted(std::string_view& text) {
  std::string cell;
  while (true) {
    const std::size_t close = text.find('"', 1);
    if (close == std::string_view::npos) return std::nullopt;
    cell += text.substr(1, close - 1);
    text.remove_prefix(close + 1);
    if (!text.starts_with('"')) return cell;
    cell += '"';
  }
}

std::optional<Cells> split_cells(std::string_view line, char separator) {
  constexpr std::size_t kMostCells = 20'000;  // a spreadsheet may save all of its 16,384 columns
  Cells cells;
  while (true) {
    if (cells.size() == kMostCells)
      throw InputError(fmt::format("there are over {} cells in the row; keep fewer", kMostCells));
    while (line.starts_with(' ')) line.remove_prefix(1);
    const auto quoted = line.starts_with('"') ? take_quoted(line) : std::string();
    if (!quoted) return std::nullopt;
    const std::size_t end = line.find(separator);
    cells.emplace_back(trim(*quoted + std::string(line.substr(0, end))));
    if (end == std::string_view::npos) return cells;
    line.remove_prefix(end + 1);
  }
}

/// `Game Moves` is the column `game_moves`.
std::string column_name(const std::string& cell) { return replaced(lower(cell), " ", "_"); }

struct Header {
  char separator = ',';
  Cells names{};
  /// In their own letter case.
  Cells typed{};
  std::size_t line_number = 1;

  /// The reading of a line that names the most of the columns.
  static Header of(std::string_view line, const Cells& columns) {
    if (line.starts_with('#')) line.remove_prefix(1);
    Header best;
    for (const char separator : std::string_view(",;\t|")) {
      Header trial{.separator = separator, .typed = split_cells(line, separator).value_or(Cells())};
      std::ranges::transform(trial.typed, std::back_inserter(trial.names), column_name);
      if (trial.missing(columns).size() < best.missing(columns).size()) best = trial;
    }
    return best;
  }

  [[nodiscard]] Cells missing(Cells columns) const {
    std::erase_if(columns,
                  [&](const std::string& column) { return std::ranges::count(names, column) > 0; });
    return columns;
  }

  void refuse_repeats(const Cells& columns) const {
    for (const std::string& column : columns) {
      if (std::ranges::count(names, column) > 1)
        throw InputError(fmt::format("two columns are called {}; rename one", quote(column)));
    }
  }

  /// Throws InputError for a line such as `#1,bob,3,0,1`, which could be a row just as well.
  [[nodiscard]] bool is_comment(std::string_view line) const {
    line = trim(line);
    if (!line.starts_with('#')) return false;
    const Cells cells = split_cells(line.substr(1), separator).value_or(Cells());
    if (cells.size() != names.size() || std::ranges::equal(cells, names, {}, column_name) ||
        is_space(line[1]))
      return true;
    throw InputError(
        "this could be a comment or a row; put a space after the #, or quotes round the name");
  }

  /// Empty for a row with nothing in it, a rule or the header again.
  [[nodiscard]] Cells cells_of(std::string_view line) const {
    if (line.find_first_not_of(",;|\"-:` \t") == std::string_view::npos) return {};
    Cells cells = split_cells(line, separator).value_or(Cells());
    if (std::ranges::equal(cells, names, {}, column_name)) return {};
    if (std::any_of(cells.begin() + std::min(std::ssize(cells), std::ssize(names)), cells.end(),
                    [](const std::string& cell) { return !cell.empty(); })) {
      throw InputError(fmt::format(
          "there are more cells than the header has; put quotes round any with {} in it",
          quote({&separator, 1})));
    }
    cells.resize(names.size());
    for (std::string& cell : cells) {
      // Undo the apostrophe that keeps a cell from being taken for a formula.
      if (cell.starts_with('\'') && cell.find_first_of("=+-@") == 1) cell.erase(0, 1);
    }
    return cells;
  }

  /// Nothing for a row of totals, which has that word for its first cell and lacks another.
  [[nodiscard]] std::optional<Cells> pick(const Cells& cells,
                                          const std::vector<TableColumn>& columns) const {
    Cells picked;
    for (const auto& [column, need] : columns) {
      const auto place = static_cast<std::size_t>(std::ranges::find(names, column) - names.begin());
      picked.push_back(place < names.size() ? cells[place] : "");
      if (!picked.back().empty() || need == TableColumn::Need::Nothing) continue;
      const auto label = std::ranges::find_if_not(cells, &std::string::empty);
      if (label != cells.end() && means_total(*label)) return std::nullopt;
      if (need == TableColumn::Need::Filled)
        throw InputError(fmt::format("the column {} is empty; fill it in", quote(column)));
    }
    return picked;
  }
};

/// The first line that names all the columns that are needed. Throws InputError.
Header find_header(const TextFile& file, const std::vector<TableColumn>& columns) {
  Cells needed;
  for (const auto& [name, need] : columns) {
    if (need != TableColumn::Need::Nothing) needed.push_back(name);
  }
  // Should no line be the header, the complaint is about the one most like it.
  Header nearest;
  std::size_t bytes_above = 0;
  file.for_each_line([&](std::string_view line, std::size_t number) {
    bytes_above += line.size();
    if (bytes_above > kLongestTextLine || nearest.missing(needed).empty()) return;
    const Header trial = Header::of(line, needed);
    if (trial.missing(needed).size() >= nearest.missing(needed).size()) return;
    nearest = trial;
    nearest.line_number = number;
    if (nearest.missing(needed).empty()) nearest.refuse_repeats(needed);
  });
  if (nearest.missing(needed).empty()) return nearest;
  throw InputError(fmt::format("{}, line {}: the header has no column {}; it needs {}", file.name(),
                               nearest.line_number, quote(nearest.missing(needed).front()),
                               join(needed, ",")));
}

/// Joins the lines of a row whose quoted cell runs over several.
class OpenRow {
 public:
  [[nodiscard]] bool is_open() const { return !text_.empty(); }
  [[nodiscard]] std::size_t first_line() const { return first_line_; }

  /// The row, once it is whole. Throws InputError.
  std::optional<std::string> add(std::string_view line, std::size_t number, const Header& header) {
    constexpr std::size_t kMostLines = 50;
    if (!is_open() && line.find('"') == std::string_view::npos) {
      first_line_ = number;
      return std::string(line);
    }
    if (is_open()) {
      check_further_line(line, header);
    } else {
      first_line_ = number;
      begins_like_whole_row_ = looks_whole(line, header);
      hides_separators_ = false;
    }
    text_.append(is_open() ? " " : "").append(line);
    if (const auto cells = split_cells(text_, header.separator)) {
      // Spreadsheets write cells of several lines, and never leave a row short.
      if (hides_separators_ && cells->size() < header.names.size()) refuse_stray_quote();
      return std::exchange(text_, {});
    }
    if (number - first_line_ < kMostLines && text_.size() <= kLongestTextLine) return std::nullopt;
    throw InputError(fmt::format("the quote on line {} is never closed; close it", first_line_));
  }

 private:
  static bool looks_whole(std::string_view line, const Header& header) {
    return std::cmp_greater_equal(std::ranges::count(line, header.separator) + 1,
                                  header.names.size());
  }

  /// A true cell of several lines ends at a separator, and its lines share one row's cells.
  void check_further_line(std::string_view line, const Header& header) {
    const std::string reopened = '"' + std::string(line);
    std::string_view rest = reopened;
    if (take_quoted(rest) && rest.find_first_not_of(' ') < rest.find(header.separator))
      refuse_stray_quote();
    hides_separators_ |= line.find(header.separator) < line.find('"');
    if (begins_like_whole_row_ && looks_whole(line, header)) refuse_stray_quote();
  }

  [[noreturn]] void refuse_stray_quote() const {
    throw InputError(fmt::format(
        "the quote on line {} takes in this row too; close it, or remove it", first_line_));
  }

  std::string text_;
  std::size_t first_line_ = 0;
  bool begins_like_whole_row_ = false;
  bool hides_separators_ = false;
};

}  // namespace

std::optional<std::size_t> WholeTable::find(std::string_view column) const {
  const auto found = std::ranges::find(columns, lower(column),
                                       [](const std::string& each) { return lower(each); });
  if (found == columns.end()) return std::nullopt;
  return found - columns.begin();
}

std::string WholeTable::get(std::size_t row, std::string_view column) const {
  const std::optional<std::size_t> place = find(column);
  return place ? rows[row][*place] : "";
}

void WholeTable::set(std::size_t row, const std::string& column, std::string text) {
  const std::size_t place = find(column).value_or(columns.size());
  if (place == columns.size()) {
    columns.push_back(column);
    for (Cells& cells : rows) cells.emplace_back();
  }
  rows[row][place] = std::move(text);
}

std::size_t WholeTable::add_row() {
  rows.emplace_back(columns.size());
  return rows.size() - 1;
}

bool means_total(std::string_view cell) {
  const std::string word = lower(trim(cell.substr(0, cell.find(':'))));
  return word == "total" || word == "totals" || word == "subtotal" || word == "sum" ||
         word.ends_with(" total");
}

std::optional<std::size_t> place_of_column(const TextFile& file, const std::string& column) {
  constexpr std::size_t kTopOfFile = 4096;
  for (const std::string_view line :
       split(std::string_view(file.text()).substr(0, kTopOfFile), '\n')) {
    const Cells names = Header::of(line, {column}).names;
    if (!line.starts_with('#') && names.size() > 1)
      return std::ranges::find(names, column) - names.begin();
  }
  return std::nullopt;
}

void read_table(const TextFile& file, const std::vector<TableColumn>& columns,
                const RowVisitor& read, WholeTable* whole) {
  const Header header = find_header(file, columns);
  OpenRow row;
  file.for_each_line([&](std::string_view line, std::size_t number) {
    if (number <= header.line_number || (!row.is_open() && header.is_comment(line))) return;
    const Cells cells = header.cells_of(row.add(line, number, header).value_or(""));
    const std::optional<Cells> picked = cells.empty() ? std::nullopt : header.pick(cells, columns);
    if (!picked) return;
    read(*picked, row.first_line());
    if (whole != nullptr) whole->rows.push_back(cells);
  });
  if (row.is_open())
    throw InputError(fmt::format("{}, line {}: a quote is never closed; close it", file.name(),
                                 row.first_line()));
  if (whole != nullptr) whole->columns = header.typed;
}

}  // namespace roundrobin
