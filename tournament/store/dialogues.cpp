#include "tournament/store/dialogues.hpp"

#include <fmt/format.h>

#include "engine/core/excerpt.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "tournament/results/hashes.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {
namespace {

std::filesystem::path log_of(const Folder& folder, const std::string& player, GameId game) {
  return folder.logs() / folder_name_of(player) / fmt::format("game-{}.log", game);
}

void write_log(const std::filesystem::path& path, std::string_view dialogue) {
  std::error_code ignored;  // opening the file reports it
  std::filesystem::create_directories(path.parent_path(), ignored);
  const OutputFile file(path);
  file.truncate(0);
  file.append(dialogue);
}

}  // namespace

std::string folder_name_of(const std::string& player) {
  constexpr std::size_t kLongest = 60;
  std::string name = fmt::format("{:.{}}", player, kLongest);
  for (char& letter : name) {
    if (std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos) letter = '_';
  }
  if (name.starts_with('.')) name[0] = '_';
  if (!windows_allows(name)) name.insert(0, "_");
  return name == player ? name : fmt::format("{}-{:08x}", name, hash_of(player) >> 32);
}

std::string errors_in(std::string_view dialogue) {
  std::string errors;
  for (const std::string_view line : split(dialogue, '\n')) {
    if (line.starts_with("! ")) (errors += line.substr(2)) += '\n';
  }
  return errors;
}

std::string stored_output(const Folder& folder, const std::string& player, GameId game) {
  constexpr std::size_t kShown = 2000;
  const std::filesystem::path path = log_of(folder, player, game);
  Excerpt output(kShown);
  if (std::filesystem::exists(path)) output.append(errors_in(read_bytes(path)));
  return output.text();
}

void copy_dialogue(const std::string& player, const Folder& from, GameId game, const Folder& to,
                   GameId new_id) {
  const std::filesystem::path log = log_of(from, player, game);
  if (std::filesystem::exists(log)) write_log(log_of(to, player, new_id), read_bytes(log));
}

void store_dialogues(const Folder& folder, const Manifest& manifest, const Record& record) {
  for (Seat seat = 0; seat < record.dialogues.size(); ++seat) {
    if (record.dialogues[seat].empty()) continue;
    write_log(
        log_of(folder, manifest.players[record.fixture.players[seat]].name, record.fixture.id),
        record.dialogues[seat]);
  }
}

}  // namespace roundrobin
