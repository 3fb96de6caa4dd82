#include "tournament/settings/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/core/text.hpp"
#include "strategies/external/command.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {

std::string spec_of_row(const std::string& command, const std::string& folder,
                        const std::string& adapter) {
  const std::string start = lower(command);
  const bool is_spec =
      start.starts_with("bot:") || start.starts_with("gtp:") || start.starts_with("nboard:");
  std::string spec = is_spec ? command : "bot:cmd=" + command;
  const std::size_t options = spec.find(':') + 1;
  if (!folder.empty())
    spec.insert(options, fmt::format("dir={},", value_of_path(replaced(folder, "\\", "/"))));
  if (!adapter.empty()) spec.insert(options, fmt::format("adapter={},", value_of_path(adapter)));
  return spec;
}

Roster::Roster(const std::filesystem::path& path, const std::string& game) {
  const TextFile file(path);
  for (const auto& [typed, meant] : {std::pair("dir", "folder"), std::pair("directory", "folder"),
                                     std::pair("adaptor", "adapter")}) {
    if (has_column(file, typed) && !has_column(file, meant))
      warnings.push_back(fmt::format("the column '{}' of {} is not read; did you mean '{}'?", typed,
                                     file.name(), meant));
  }
  std::set<std::string> names;
  const auto read_row = [&](const std::vector<std::string>& cells, std::size_t /*line*/) {
    RosterRow row{.name = composed(cells[0]),
                  .spec = spec_of_row(cells[1], cells[2], cells[3]),
                  .alias = composed(cells[4]),
                  .has_command = !cells[1].empty()};
    check_name(row.name);
    if (!row.alias.empty()) check_name(row.alias);
    check_field_size(names.size() + 1);
    if (!names.insert(row.name).second)
      throw InputError(
          fmt::format("duplicate name: {} is on an earlier line; rename one", quote(row.name)));
    if (!cells[2].empty()) row.folder = path.parent_path() / replaced(cells[2], "\\", "/");
    try {
      if (!row.has_command)
        throw InputError(cells[5].empty() ? "the roster gives no command" : cells[5]);
      row.spec = Spec(game, spec_seen_from_here(row.spec, path.parent_path())).to_string();
    } catch (const InputError& error) {
      row.problem = printable(error.what());
    }
    rows.push_back(std::move(row));
  };
  using enum TableColumn::Need;
  read_table(file,
             {{"name"},
              {"command", Present},
              {"folder", Nothing},
              {"adapter", Nothing},
              {"alias", Nothing},
              {"problem", Nothing}},
             read_row, &table);
}

void add_roster(const std::filesystem::path& path, Settings& settings) {
  const Roster roster(path, resolve_game(settings).game->about.name);
  std::ranges::copy(roster.warnings, std::back_inserter(settings.environment.warnings));
  if (std::ranges::all_of(roster.rows,
                          [](const RosterRow& row) { return row.problem.has_value(); }))
    throw InputError(
        fmt::format("{} lists no player with a command; add a row for each", file_name(path)));
  for (const RosterRow& row : roster.rows) {
    if (!row.alias.empty()) settings.aliases[row.name] = row.alias;
    if (row.problem) {
      settings.dropouts.push_back({.name = row.name, .spec = row.spec, .cause = *row.problem});
    } else {
      settings.players.push_back({.name = row.name, .spec = row.spec, .may_drop_out = true});
    }
  }
}

}  // namespace roundrobin
