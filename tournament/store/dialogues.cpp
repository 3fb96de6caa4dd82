#include "tournament/store/dialogues.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "tournament/results/hashes.hpp"

namespace roundrobin {
namespace {

/// The name itself if it is fit for a folder. Otherwise a hash keeps it apart from others.
std::string folder_name_of(const std::string& player) {
  constexpr std::size_t kLongest = 60;
  std::string name = fmt::format("{:.{}}", player, kLongest);
  for (char& letter : name) {
    if (std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos) letter = '_';
  }
  if (name.starts_with('.')) name[0] = '_';
  return name == player ? name : fmt::format("{}-{:08x}", name, hash_of(player) >> 32);
}

}  // namespace

void store_dialogues(const Folder& folder, const Manifest& manifest, const Record& record) {
  for (Seat seat = 0; seat < record.dialogues.size(); ++seat) {
    if (record.dialogues[seat].empty()) continue;
    const std::filesystem::path own =
        folder.logs() / folder_name_of(manifest.players[record.fixture.players[seat]].name);
    std::error_code ignored;  // opening the file reports it
    std::filesystem::create_directories(own, ignored);
    const OutputFile file(own / fmt::format("game-{}.log", record.fixture.id));
    file.truncate(0);
    file.append(record.dialogues[seat]);
  }
}

}  // namespace roundrobin
