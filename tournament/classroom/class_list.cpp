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

/// Without the number that tells it from a namesake's.
std::string bare_name(const WholeTable& table, Row row) {
  std::string name = table.get(row, "name");
  const std::size_t open = name.rfind(" (");
  if (open != std::string::npos && name.ends_with(')') &&
      to_integer(name.substr(open + 2, name.size() - open - 3)))
    name.erase(open);
  return name;
}

bool has_id(const WholeTable& table, Row row, const std::string& id) {
  return !id.empty() && std::ranges::any_of(kIdColumns, [&](const char* column) {
    // Moodle writes "Participant 123", and a data frame 123.0.
    const std::string cell = lower(table.get(row, column));
    return cell == lower(id) || cell.ends_with(' ' + id) || cell == id + ".0";
  });
}

bool has_any_id(const WholeTable& table, Row row) {
  const char* const own = table.find("github_username") ? "github_username" : "identifier";
  return !table.get(row, own).empty() || !table.get(row, "id").empty();
}

/// Among the rows that have no submission yet.
std::optional<Row> row_by_id(const WholeTable& table, const Submission& work) {
  return only_row(table, [&](Row row) {
    return table.get(row, "submission").empty() &&
           (has_id(table, row, work.id) || has_id(table, row, work.name));
  });
}

/// For `assignment-login`, where too few repositories show which part is the assignment.
std::optional<Row> row_by_login(const WholeTable& table, const Submission& work) {
  if (work.name != work.id) return std::nullopt;
  for (std::size_t dash = work.id.find('-'); dash != std::string::npos;
       dash = work.id.find('-', dash + 1)) {
    const std::string login = lower(work.id.substr(dash + 1));
    const auto row = only_row(
        table, [&](Row each) { return lower(table.get(each, "github_username")) == login; });
    if (row) return table.get(*row, "submission").empty() ? row : std::nullopt;
  }
  return std::nullopt;
}

std::optional<Row> row_by_name(const WholeTable& table, const std::string& name) {
  return only_row(table, [&](Row each) { return is_turn_of(bare_name(table, each), name); });
}

bool has_sites_ids(const WholeTable& list, const WholeTable& roster) {
  for (Row old = 0; old < roster.rows.size(); ++old) {
    const std::string id = roster.get(old, "submission");
    if (only_row(list, [&](Row listed) { return has_id(list, listed, id); })) return true;
  }
  return false;
}

/// Whether an earlier roster's row is this student's.
using Likeness = std::function<bool(Row listed, Row old)>;

/// From the surest to the least sure.
std::vector<Likeness> likenesses(const WholeTable& list, const WholeTable& roster) {
  const auto ids = [&](Row listed, Row old, auto compare) {
    return std::ranges::any_of(kIdColumns, [&](const char* column) {
      const std::string now = list.get(listed, column);
      const std::string before = roster.get(old, column);
      return !now.empty() && !before.empty() && compare(now, before);
    });
  };
  const auto same_id = [&, ids](Row listed, Row old) {
    return ids(listed, old, std::equal_to()) || has_id(list, listed, roster.get(old, "submission"));
  };
  const auto same_name = [&, ids, ids_decide = has_sites_ids(list, roster)](Row listed, Row old) {
    const std::string name = bare_name(roster, old);
    if (!is_turn_of(bare_name(list, listed), name) || ids(listed, old, std::not_equal_to()))
      return false;
    // A submission goes by its name on the same terms as a new one does.
    return roster.get(old, "submission").empty() ||
           (row_by_name(list, name).has_value() && (!ids_decide || !has_any_id(list, listed)));
  };
  const auto same_cells = [&](Row listed, Row old) {
    return bare_name(list, listed) == bare_name(roster, old) &&
           std::ranges::all_of(list.columns, [&](const std::string& column) {
             return lower(column) == "name" || list.get(listed, column) == roster.get(old, column);
           });
  };
  return {same_id, same_cells, same_name};
}

/// By row of the list.
std::vector<std::optional<Row>> earlier_rows(const WholeTable& list, const WholeTable& roster) {
  std::vector<std::optional<Row>> earlier(list.rows.size());
  std::vector<bool> is_taken(roster.rows.size());
  for (const Likeness& is_like : likenesses(list, roster)) {
    for (Row listed = 0; listed < list.rows.size(); ++listed) {
      for (Row old = 0; old < roster.rows.size() && !earlier[listed]; ++old) {
        if (is_taken[old] || !is_like(listed, old)) continue;
        earlier[listed] = old;
        is_taken[old] = true;
      }
    }
  }
  return earlier;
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
  for (const char* const other : {"student", "full_name"}) {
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
    list.set(list.rows.size() - 1, "name", names[row]);
  }
  if (list.rows.empty())
    throw InputError(fmt::format("{} lists no student; add a row for each", file.name()));
  return list;
}

WholeTable merged(WholeTable list, const WholeTable& roster) {
  std::vector<std::optional<Row>> earlier = earlier_rows(list, roster);
  for (Row old = 0; old < roster.rows.size(); ++old) {
    if (std::ranges::count(earlier, std::optional(old)) > 0) continue;
    earlier.emplace_back(old);
    list.set(list.add_row(), "name", roster.get(old, "name"));
  }
  std::vector<std::pair<Row, std::string>> to_name;
  for (Row row = 0; row < list.rows.size(); ++row) {
    const std::optional<Row> old = earlier[row];
    // Namesakes keep their numbers, and so their feedback, in whatever order they are listed.
    if (!old || bare_name(list, row) != bare_name(roster, *old))
      to_name.emplace_back(row, list.get(row, "name"));
    list.set(row, "name", "");
    if (!old) continue;
    for (const std::string& column : roster.columns) {
      if (!column.empty() && list.get(row, column).empty())
        list.set(row, column, roster.get(*old, column));
    }
  }
  for (const auto& [row, name] : to_name) give_name(list, row, name);
  return list;
}

std::vector<Row> enrol(const std::vector<Submission>& submissions, WholeTable& roster,
                       std::vector<std::string>& warnings) {
  std::vector<const Submission*> unknown;
  for (const Submission& each : submissions) {
    if (!row_with(roster, "submission", each.id)) unknown.push_back(&each);
  }
  const auto match_by = [&](const auto& row_of) {
    std::erase_if(unknown, [&](const Submission* each) {
      const std::optional<Row> row = row_of(roster, *each);
      if (!row) return false;
      roster.set(*row, "submission", each->id);
      if (const auto named = row_by_name(roster, each->name); named && named != row)
        warnings.push_back(fmt::format("{} has the id of {}, who gets it, but the name of {}",
                                       quote(each->name), quote(roster.get(*row, "name")),
                                       quote(roster.get(*named, "name"))));
      return true;
    });
  };
  match_by(row_by_id);
  match_by(row_by_login);

  // A list's ids may be the university's and not the site's. If they are the site's, they decide.
  const bool ids_decide = std::ranges::any_of(submissions, [&](const Submission& each) {
    const auto row = row_with(roster, "submission", each.id);
    return row && (has_id(roster, *row, each.id) || has_id(roster, *row, each.name));
  });
  const auto is_unique = [&](const Submission& work) {
    return std::ranges::count(submissions, work.name, &Submission::name) == 1;
  };
  bool overrules_id = false;
  match_by([&](const WholeTable& table, const Submission& work) -> std::optional<Row> {
    const auto row = row_by_name(table, work.name);
    if (!row || !is_unique(work) || !table.get(*row, "submission").empty() ||
        (ids_decide && has_any_id(table, *row)))
      return std::nullopt;
    overrules_id |= has_any_id(table, *row);
    return row;
  });
  if (overrules_id)
    warnings.emplace_back("no id on the class list is a submission's, so they are matched by name");

  for (const Submission* const each : unknown) {
    const Row row = roster.add_row();
    roster.set(row, "submission", each->id);
    const std::string name(trim(replaced(printable(each->name), "\\", "")));
    give_name(roster, row, is_unique(*each) && !name.empty() ? name : name + '-' + each->id);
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
