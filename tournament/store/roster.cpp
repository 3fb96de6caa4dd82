#include "tournament/store/roster.hpp"

#include <fmt/core.h>

#include <set>

#include "engine/core/text.hpp"
#include "tournament/text/table_file.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {

std::vector<Settings::PlayerText> read_roster(const std::filesystem::path& path) {
  const TextFile file(path);
  std::vector<Settings::PlayerText> players;
  std::set<std::string> names;
  read_table(file, {"name", "command"}, [&](const std::vector<std::string>& row) {
    const std::string name = composed(row[0]);
    const std::string& command = row[1];
    check_name(name);
    check_field_size(players.size() + 1);
    if (!names.insert(name).second)
      throw InputError(
          fmt::format("duplicate name: {} is on an earlier line; rename one", quote(name)));
    const std::string start = lower(command);
    const bool is_spec =
        start.starts_with("bot:") || start.starts_with("gtp:") || start.starts_with("nboard:");
    players.push_back(
        {.name = name,
         .spec = spec_seen_from_here(is_spec ? command : "bot:cmd=" + command, path.parent_path()),
         .may_drop_out = true});
  });
  if (players.empty())
    throw InputError(fmt::format("{} lists no players; add a row for each", file.name()));
  return players;
}

}  // namespace roundrobin
