#include "tournament/commands/repeat.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "strategies/core/python_spec.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/run/programs.hpp"
#include "tournament/store/stored_run.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// Those that left the game at that point, and then the one that moved.
std::vector<Seat> seats_asked(const Manifest& manifest, const Record& record, Count ply) {
  std::vector<Seat> seats;
  for (const auto* const leavers : {&record.forfeits, &record.resignations}) {
    for (const Forfeit& each : *leavers) {
      if (each.ply == ply) seats.push_back(each.seat);
    }
  }
  const auto frames = manifest.game->frames(manifest.rules, record, Colour::Off, Frames::States);
  if (ply + 1 < frames.size()) seats.push_back(frames[ply + 1].seat);
  if (seats.empty() || ply < record.opening_plies) {
    throw InputError(fmt::format(
        "nobody chose move {} of game {}, which has {}, {} of them its opening; take a number from "
        "`show`",
        ply + 1, record.fixture.id, counted(frames.size() - 1, "move"), record.opening_plies));
  }
  return seats;
}

std::pair<Seat, Spec> player_to_ask(const RepeatPlan& plan, const Manifest& manifest,
                                    const Record& record) {
  const std::string& game = manifest.game->about.name;
  const auto at = [&](Seat seat) { return manifest.players[record.fixture.players[seat]]; };
  const std::vector<Seat> seats = seats_asked(manifest, record, plan.ply);
  for (const Seat seat : seats) {
    if (at(seat).name == plan.player) return {seat, at(seat).bind(game)};
  }
  const auto other = std::ranges::find(manifest.players, plan.player, &Entrant::name);
  return {seats[0],
          other == manifest.players.end() ? parse_spec(game, plan.player) : other->bind(game)};
}

/// Those of a dialogue that have this mark, without it.
std::string lines_marked(char mark, const std::string& dialogue) {
  std::string kept;
  std::istringstream lines(dialogue);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(std::string{mark, ' '})) kept += line.substr(2) + '\n';
  }
  return kept;
}

}  // namespace

Analysis repeat_decision(const RepeatPlan& plan, std::vector<std::string>& warnings) {
  StoredRun run(plan.folder);
  Record record = run.find(plan.game);
  const Opening opening = run.schedule.opening_of(record);
  Config config{run.manifest.playable(), {}};
  const auto [seat, spec] = player_to_ask(plan, config, record);
  if (plan.requests && !spec.command())
    throw InputError("only an outside program is sent requests; leave --requests out");
  if (plan.requests) check_writable(*plan.requests);

  // Its stream follows from the stored name. It fills every seat, so no other player is needed.
  Spec renamed = spec;
  renamed.rename(config.players[record.fixture.players[seat]].name);
  config.players = {Entrant::of(renamed)};
  record.fixture.players.fill(0);
  config.limits =
      resolve_game(settings_of({.settings = plan.settings, .config = plan.folder.manifest()}))
          .limits;
  prepare_programs(config, plan.folder.path);
  warnings = config.warnings;

  AuditMode mode{.last_ply = plan.ply, .with_notes = true, .with_dialogues = true};
  mode.is_skipped.fill(true);
  mode.is_skipped[seat] = false;
  // In this process, where a debugger can follow it.
  const Audit audit = config.game->referee(config, {renamed})->audit(opening, record, mode)[seat];
  if (plan.requests) replace_file(*plan.requests, lines_marked('>', audit.dialogue));
  if (audit.forfeit && audit.forfeit->ply < plan.ply)
    warnings.push_back(fmt::format("it failed earlier, at move {}", audit.forfeit->ply + 1));
  if (audit.forfeit) return {.forfeit = audit.forfeit};
  const MoveNote note = audit.last_answer == "resign" ? MoveNote() : audit.notes.back();
  return {.move = audit.last_answer,
          .value = note.value,
          .boards = note.boards,
          .log = lines_marked('!', audit.dialogue)};
}

std::string command_to_repeat(const Folder& folder, GameId game, const Forfeit& forfeit,
                              const Entrant& player) {
  const auto code = player.python_code();
  if (forfeit.is_unplayed || !player.spec || player.spec == kHuman ||
      (code && !python_file_in(*code)))
    return {};
  return printable(
      fmt::format("To repeat that decision: roundrobin analyze --from {} --id {} --move {} {}{}",
                  shell_quoted(folder.path.string()), game, forfeit.ply + 1,
                  player.name.starts_with('-') ? "-- " : "", shell_quoted(player.name)));
}

}  // namespace roundrobin
