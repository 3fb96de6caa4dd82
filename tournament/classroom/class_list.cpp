#include "tournament/classroom/class_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "tournament/settings/field.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

using Row = std::size_t;

/// Canvas's, Moodle's and GitHub's.
constexpr std::array kIdColumns = {"id", "identifier", "github_username"};

std::optional<Row> only_row(const WholeTable& table, const std::function<bool(Row)>& is_wanted) {
  std::optional<Row> found;
  for (Row row = 0; row < table.rows.size(); ++row) {
    if (!is_wanted(row)) continue;
    if (found) return std::nullopt;
    found = row;
  }
  return found;
}

std::optional<Row> row_with(const WholeTable& table, const char* column, const std::string& text) {
  return only_row(table, [&](Row row) { return table.get(row, column) == text; });
}

/// Whether they have the same letters when the words of the first begin at any one of them.
bool is_turn_of(const std::string& words, const std::string& other) {
  const std::string letters = plain_letters(other);
  for (std::size_t cut = 0; cut != std::string::npos; cut = words.find_first_of(" ,_", cut + 1)) {
    if (plain_letters(words.substr(cut) + words.substr(0, cut)) == letters) return !letters.empty();
  }
  return false;
}

/// Among the rows that have no submission yet.
std::optional<Row> row_by_id(const WholeTable& table, const std::string& id,
                             const std::string& login) {
  return only_row(table, [&](Row row) {
    return table.get(row, "submission").empty() &&
           std::ranges::any_of(kIdColumns, [&](const char* column) {
             // Moodle writes "Participant 123".
             const std::string cell = lower(table.get(row, column));
             return !cell.empty() &&
                    (cell == lower(id) || cell == lower(login) || cell.ends_with(' ' + id));
           });
  });
}

std::optional<Row> row_by_name(const WholeTable& table, const std::string& name) {
  const auto row =
      only_row(table, [&](Row each) { return is_turn_of(table.get(each, "name"), name); });
  return row && table.get(*row, "submission").empty() ? row : std::nullopt;
}

void give_name(WholeTable& table, Row row, const std::string& name) {
  const auto is_taken = [&](const std::string& text) {
    for (Row other = 0; other < table.rows.size(); ++other) {
      if (other != row && table.get(other, "name") == text) return true;
    }
    return false;
  };
  std::string unique = name;
  for (int number = 2; is_taken(unique); ++number) unique = fmt::format("{} ({})", name, number);
  table.set(row, "name", unique);
}

}  // namespace

WholeTable read_class_list(const std::filesystem::path& path) {
  const TextFile file(path);
  std::string column = "name";
  for (const char* const other : {"student", "full name"}) {
    if (!has_column(file, "name") && has_column(file, other)) column = other;
  }
  WholeTable read;
  std::vector<std::string> names;
  using enum TableColumn::Need;
  read_table(
      file, {{column, Present}, {"identifier", Nothing}},
      [&](const std::vector<std::string>& cells, std::size_t /*line*/) {
        // Canvas has rows about the assignments, with no name or with this one.
        names.push_back(cells[0] == "Points Possible" ? ""
                                                      : composed(cells[cells[0].empty() ? 1 : 0]));
        if (!names.back().empty()) check_name(names.back());
        check_field_size(names.size());
      },
      &read);
  WholeTable list{.columns = read.columns};
  for (Row row = 0; row < names.size(); ++row) {
    if (names[row].empty()) continue;
    read.rows[row].resize(list.columns.size());
    list.rows.push_back(read.rows[row]);
    give_name(list, list.rows.size() - 1, names[row]);
  }
  if (list.rows.empty())
    throw InputError(fmt::format("{} lists no student; add a row for each", file.name()));
  return list;
}

WholeTable merged(WholeTable list, const WholeTable& roster) {
  const WholeTable given = list;
  std::vector<bool> is_taken(given.rows.size());
  for (Row old = 0; old < roster.rows.size(); ++old) {
    const std::string name = roster.get(old, "name");
    const std::string id = roster.get(old, "submission");
    std::optional<Row> listed = id.empty() ? std::nullopt : row_by_id(given, id, name);
    if (!listed) listed = row_with(given, "name", name);
    if (!listed) listed = row_by_name(given, name);
    if (listed && is_taken[*listed]) listed.reset();
    if (listed) is_taken[*listed] = true;
    const Row row = listed ? *listed : list.add_row();
    for (const std::string& column : roster.columns) {
      if (!column.empty() && list.get(row, column).empty())
        list.set(row, column, roster.get(old, column));
    }
    if (!listed) give_name(list, row, name);
  }
  return list;
}

std::vector<Row> enrol(const std::vector<Submission>& submissions, WholeTable& roster) {
  const auto claim = [&](const Submission& each, std::optional<Row> row) {
    if (row) roster.set(*row, "submission", each.id);
    return row.has_value();
  };
  // A name counts only after every id, and only if no two students share it.
  std::vector<const Submission*> unknown;
  for (const Submission& each : submissions) {
    if (!row_with(roster, "submission", each.id) &&
        !claim(each, row_by_id(roster, each.id, each.name)))
      unknown.push_back(&each);
  }
  for (const Submission* const each : unknown) {
    const bool is_unique = std::ranges::count(submissions, each->name, &Submission::name) == 1;
    if (is_unique && claim(*each, row_by_name(roster, each->name))) continue;
    const Row row = roster.add_row();
    claim(*each, row);
    const std::string name(trim(replaced(printable(each->name), "\\", "")));
    give_name(roster, row, is_unique && !name.empty() ? name : name + '-' + each->id);
  }
  std::vector<Row> rows;
  for (const Submission& each : submissions) {
    const std::optional<Row> row = row_with(roster, "submission", each.id);
    if (!row)
      throw InputError(
          fmt::format("two rows of the roster have the submission {}; remove one", quote(each.id)));
    rows.push_back(*row);
  }
  return rows;
}

}  // namespace roundrobin
