#include "tournament/store/aliases.hpp"

#include <fmt/format.h>

#include "engine/platform/file.hpp"
#include "engine/platform/machine.hpp"
#include "tournament/format/back_ends.hpp"

namespace roundrobin {
namespace {

Aliases read_key(const std::filesystem::path& path) {
  Aliases key;
  if (std::filesystem::exists(path))
    read_table(
        TextFile(path), {{"name"}, {"alias"}},
        [&](const std::vector<std::string>& row, std::size_t /*line*/) { key[row[0]] = row[1]; });
  return key;
}

void write_key(const std::filesystem::path& path, const Aliases& key) {
  WholeTable table{.columns = {"name", "alias"}};
  for (const auto& [name, alias] : key) table.rows.push_back({name, alias});
  replace_file(path, csv_text(table));
  std::error_code ignored;  // some file systems have no permissions
  std::filesystem::permissions(
      path, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write, ignored);
}

}  // namespace

std::string new_alias(const std::set<std::string>& taken) {
  for (Random random(secret_seed());;) {
    std::string alias = fmt::format("player-{}", 10'000 + random.below(90'000));
    if (!taken.contains(alias)) return alias;
  }
}

Aliases settle_aliases(const Folder& folder, const Manifest& manifest,
                       const std::vector<std::string>& names) {
  const Aliases stored = read_key(folder.aliases());
  Aliases key = manifest.aliases;
  std::set<std::string> taken;
  for (const auto& [name, alias] : key) taken.insert(alias);
  for (const auto& [name, alias] : stored) {
    if (!taken.contains(alias)) key.emplace(name, alias);
  }
  for (const auto& [name, alias] : key) taken.insert(alias);
  Aliases wanted;
  for (const std::string& name : names) {
    if (!key.contains(name)) taken.insert(key[name] = new_alias(taken));
    wanted[name] = key[name];
  }
  in_context([&] { return folder.aliases().string(); }, [&] { check_aliases(key); });
  if (key != stored && !names.empty()) write_key(folder.aliases(), key);
  return wanted;
}

void pass_on_aliases(const Folder& earlier, const Folder& later) {
  if (std::filesystem::exists(earlier.aliases()) && !std::filesystem::exists(later.aliases()))
    std::filesystem::copy_file(earlier.aliases(), later.aliases());
}

}  // namespace roundrobin
