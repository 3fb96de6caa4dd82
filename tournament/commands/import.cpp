#include "tournament/commands/import.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// A player needs a name, and another than its opponent's.
std::array<std::string, 2> names_in(const FiledGame& filed, const GameType::Description& game) {
  std::array<std::string, 2> names;
  for (Seat seat = 0; seat < names.size(); ++seat) {
    const std::string& given = filed.players[seat];
    names[seat] = given.empty() || given == "?" ? game.seat_name(seat) : composed(as_utf8(given));
  }
  if (names[0] == names[1]) {
    for (Seat seat = 0; seat < names.size(); ++seat)
      names[seat] += " (" + game.seat_name(seat) + ')';
  }
  for (const std::string& name : names) check_name(name);
  return names;
}

}  // namespace

Collection::Collection(Config config) : config_(std::move(config)) {
  if (const GameType::Description& game = config_.game->about; !game.has_openings)
    throw InputError(fmt::format("there is no file format for {} to import", game.name));
  config_.kind = ScheduleKind::Imported;
}

void Collection::add(GameFile& file) {
  file.for_each_game([&](const FileEntry& entry) {
    Record record;
    std::array<std::string, 2> names;
    try {
      const FiledGame filed = entry.read();
      record = replay(filed);
      names = names_in(filed, config_.game->about);
      nameless_games_ += Count{filed.players[0].empty() && filed.players[1].empty()};
    } catch (const InputError& error) {
      skipped_.push_back(fmt::format("{}, {}: {}", file.name(), entry.place, error.what()));
      return;
    }
    record.fixture = {
        .id = games_.size(), .round = games_.size(), .players = {id_of(names[0]), id_of(names[1])}};
    games_.push_back(std::move(record));
    config_.rounds = games_.size();
  });
}

Record Collection::replay(const FiledGame& filed) const {
  Record stored{.moves = filed.play.moves};
  Record record;
  const auto replay_stored = [&] {
    config_.game->replay(config_.rules, {.start = filed.play.start}, stored, record);
    record.boards = {};
    return record;
  };
  try {
    return replay_stored();
  } catch (const InputError&) {
    const PlayProgress progress = config_.game->progress(config_.rules, filed.play);
    const auto* const end = std::find(kEndNames.begin() + 1, kEndNames.end(), filed.forfeit);
    if (end == kEndNames.end())
      throw InputError(fmt::format("it is unfinished: the moves stop after {}", progress.plies));
    // Replaying it finds the seat, and files a resignation apart.
    stored.forfeits.push_back({.ply = progress.plies,
                               .end = static_cast<End>(end - kEndNames.begin()),
                               .cause = "as the imported file says"});
    return replay_stored();
  }
}

PlayerId Collection::id_of(const std::string& name) {
  const auto [entry, is_new] = ids_.emplace(name, static_cast<PlayerId>(ids_.size()));
  if (!is_new) return entry->second;
  if (ids_.size() > kMostStoredPlayers) {
    throw InputError(fmt::format("there are more than {} players; import fewer games at once",
                                 kMostStoredPlayers));
  }
  config_.players.push_back({.name = name});
  return entry->second;
}

}  // namespace roundrobin
