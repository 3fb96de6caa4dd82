#include "tournament/commands/import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "engine/core/text.hpp"
#include "tournament/format/cells.hpp"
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

[[noreturn]] void refuse_unfinished(const FiledGame& filed, Count plies) {
  if (plies == 0 && filed.winner != Winner::Unknown)
    throw InputError("it has a result but no moves; `rate` takes such a file");
  const std::string why = filed.winner == Winner::Neither
                              ? "a folder cannot hold an agreed draw, though `rate` counts it"
                              : filed.doubt;
  throw InputError(fmt::format("it is unfinished: the moves stop after {}{}{}", plies,
                               why.empty() ? "" : ", and ", why));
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
      unexplained_games_ += Count{record.end() == End::Resign && filed.forfeit != "resign"};
      if (!filed.doubt.empty()) doubt_ = fmt::format("{}: {}", file.name(), filed.doubt);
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

void Collection::set_anchor(std::string_view text) {
  std::tie(config_.anchor, config_.anchor_elo) = read_anchor("--anchor", text, config_.names());
}

std::vector<std::string> Collection::warnings() const {
  const GameType::Description& game = config_.game->about;
  std::vector<std::string> warnings;
  if (nameless_games_ > 0)
    warnings.push_back(fmt::format(
        "{} had no names, so went to the players '{}' and '{}'; a table needs columns called so",
        counted(nameless_games_, "game"), game.seat_name(0), game.seat_name(1)));
  if (unexplained_games_ > 0)
    warnings.push_back(
        fmt::format("{} stopped early with a result, so the loser is taken to have resigned",
                    counted(unexplained_games_, "game")));
  if (!doubt_.empty()) warnings.push_back(doubt_);
  return warnings;
}

Record Collection::replay(const FiledGame& filed) const {
  const auto* const named = std::find(kEndNames.begin() + 1, kEndNames.end(), filed.forfeit);
  const bool says_why = named != kEndNames.end();
  const bool has_winner = filed.winner == Winner::First || filed.winner == Winner::Second;
  const Seat loser = filed.winner == Winner::First ? 1 : 0;
  PlayProgress progress = config_.game->progress(config_.rules, filed.play);
  if (progress.is_over) {
    Record record = replay(progress, {});
    if (!says_why || !has_winner || record.points(loser) == 0) return record;
  } else if (!says_why && (!has_winner || progress.plies == 0)) {
    refuse_unfinished(filed, progress.plies);
  }

  const End end = says_why ? static_cast<End>(named - kEndNames.begin()) : End::Resign;
  if (filed.winner == Winner::Neither || (end == End::Resign && !has_winner))
    refuse_unfinished(filed, progress.plies);
  // Only the side to move can forfeit, and servers let a game go on after a flag has fallen.
  while (true) {
    if (!progress.is_over) {
      Record record = replay(progress, Forfeit{.seat = loser,
                                               .ply = progress.plies,
                                               .end = end,
                                               .cause = "as the imported file says"});
      if (!has_winner || record.points(loser) == 0) return record;
    }
    if (progress.plies == 0) throw InputError("the side that is said to forfeit never had a turn");
    progress = config_.game->progress_within(config_.rules, filed.play, progress.plies - 1);
  }
}

Record Collection::replay(const PlayProgress& progress, const std::optional<Forfeit>& why) const {
  Record stored{.moves = progress.play.moves};
  if (why) (why->end == End::Resign ? stored.resignations : stored.forfeits).push_back(*why);
  Record record;
  config_.game->replay(config_.rules, {.start = progress.play.start}, stored, record);
  record.boards = {};
  return record;
}

PlayerId Collection::id_of(const std::string& name) {
  const auto [entry, is_new] = ids_.emplace(name, static_cast<PlayerId>(ids_.size()));
  if (!is_new) return entry->second;
  if (ids_.size() > kMostRatedPlayers) {
    throw InputError(fmt::format("there are more than {} players; import fewer games at once",
                                 kMostRatedPlayers));
  }
  config_.players.push_back({.name = name});
  return entry->second;
}

}  // namespace roundrobin
