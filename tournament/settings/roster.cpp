#include "tournament/settings/roster.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/core/text.hpp"
#include "strategies/external/command.hpp"
#include "tournament/text/table_file.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {

namespace {

/// A row's command, folder and adapter as a spec.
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

}  // namespace

void add_roster(const std::filesystem::path& path, Settings& settings) {
  const TextFile file(path);
  const std::string game = resolve_game(settings).game->about.name;
  const std::size_t players_before = settings.players.size();
  for (const auto& [typed, meant] : {std::pair("dir", "folder"), std::pair("directory", "folder"),
                                     std::pair("adaptor", "adapter")}) {
    if (has_column(file, typed) && !has_column(file, meant))
      settings.environment.warnings.push_back(fmt::format(
          "the column '{}' of {} is not read; did you mean '{}'?", typed, file.name(), meant));
  }
  std::set<std::string> names;
  read_table(file,
             {{"name"},
              {"command", TableColumn::Need::Present},
              {"folder", TableColumn::Need::Nothing},
              {"adapter", TableColumn::Need::Nothing}},
             [&](const std::vector<std::string>& row, std::size_t /*line*/) {
               const std::string name = composed(row[0]);
               check_name(name);
               check_field_size(names.size() + 1);
               if (!names.insert(name).second)
                 throw InputError(fmt::format(
                     "duplicate name: {} is on an earlier line; rename one", quote(name)));
               const std::string typed = spec_of_row(row[1], row[2], row[3]);
               try {
                 if (row[1].empty()) throw InputError("the roster gives no command");
                 const Spec spec(game, spec_seen_from_here(typed, path.parent_path()));
                 settings.players.push_back(
                     {.name = name, .spec = spec.to_string(), .may_drop_out = true});
               } catch (const InputError& error) {
                 settings.dropouts.push_back(
                     {.name = name, .spec = typed, .cause = printable(error.what())});
               }
             });
  if (settings.players.size() == players_before) {
    throw InputError(
        fmt::format("{} lists no player with a command; add a row for each", file.name()));
  }
}

}  // namespace roundrobin
