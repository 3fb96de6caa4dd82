#include "tournament/settings/roster.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/core/text.hpp"
#include "strategies/external/command.hpp"
#include "tournament/text/table_file.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {

void add_roster(const std::filesystem::path& path, Settings& settings) {
  const TextFile file(path);
  const std::string game = resolve_game(settings).game->about.name;
  const std::size_t players_before = settings.players.size();
  std::set<std::string> names;
  read_table(file, {{"name"}, {"command", TableColumn::Need::Present}},
             [&](const std::vector<std::string>& row, std::size_t /*line*/) {
               const std::string name = composed(row[0]);
               check_name(name);
               check_field_size(names.size() + 1);
               if (!names.insert(name).second)
                 throw InputError(fmt::format(
                     "duplicate name: {} is on an earlier line; rename one", quote(name)));
               const std::string start = lower(row[1]);
               const bool is_spec = start.starts_with("bot:") || start.starts_with("gtp:") ||
                                    start.starts_with("nboard:");
               const std::string typed = is_spec ? row[1] : "bot:cmd=" + row[1];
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
