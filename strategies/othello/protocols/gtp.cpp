// Othello engines over the Go Text Protocol. They agree only on a narrow part of it: lower case, no
// command ids, no written passes, and `genmove` only for a side that has a move.

#include <fmt/format.h>

#include <cmath>

#include "engine/core/text.hpp"
#include "engine/othello/notation.hpp"
#include "engine/othello/othello.hpp"
#include "strategies/core/strategy.hpp"
#include "strategies/external/program.hpp"

namespace roundrobin::othello {
namespace {

std::string_view colour_of(Side side) { return side == Side::Black ? "black" : "white"; }

/// The answer, or nothing if the engine refused the command.
std::optional<std::string> command(Process& process, const std::string& text) {
  process.send(text + '\n');
  while (true) {
    const std::string line = process.read_line();
    if (line[0] == '?') return std::nullopt;
    if (line[0] == '=') return lower(trim(std::string_view(line).substr(1)));
  }
}

/// A command for `side`. If the other side has just passed, and the engine turns out to need
/// telling, it is told.
std::string command_for(Process& process, Side side, bool after_pass, const std::string& text) {
  std::optional<std::string> answer = command(process, text);
  if (after_pass && (!answer || answer == "pass")) {
    command(process, fmt::format("play {} pass", colour_of(opposite(side))));
    answer = command(process, text);
  }
  if (!answer) throw Fault(End::Illegal, fmt::format("it refused {}", quote(text)));
  return *answer;
}

/// The protocol's seconds are whole, but our own engine takes any.
std::string seconds_for(std::string_view engine, Seconds time) {
  return engine == "roundrobin" ? fmt::format("{:.3f}", time.count())
                                : fmt::format("{:.0f}", std::floor(time.count()));
}

/// A limit on each move is a period of byo-yomi. GTP has no increment, which shows only in the time
/// left. An engine may refuse either command.
void tell_time_settings(Lease& lease, const Limits& limits) {
  const std::optional<Seconds> allowed = lease.time_to_tell();
  if (!allowed) return;
  const std::string name = command(lease.process(), "name").value_or("");
  // To be told that it has no time at all would weaken an engine that needs little.
  if (allowed < Seconds(1) && name != "roundrobin") return;
  lease.timed_engine = name;
  const std::string time = seconds_for(name, *allowed);
  // Edax takes the main time for that of a move.
  const std::string main = name.starts_with("edax") ? time : "0";
  command(lease.process(), limits.move_time ? fmt::format("time_settings {} {} 1", main, time)
                                            : fmt::format("time_settings {} 0 0", time));
}

void tell_time_left(Lease& lease, const Limits& limits, Side side) {
  // Edax would forget the level that it was given. It keeps its own clock.
  if (!lease.timed_engine || lease.timed_engine->starts_with("edax")) return;
  const std::string time =
      seconds_for(*lease.timed_engine, lease.time_to_tell().value_or(Seconds()));
  command(lease.process(),
          fmt::format("time_left {} {} {}", colour_of(side), time, limits.move_time ? 1 : 0));
}

Decision<Othello> ask_engine(Lease& lease, const View& view, const Turn& turn) {
  if (!turn.start.empty())
    throw Fault(End::Illegal, "GTP cannot set up a position; give a transcript");
  Process& process = lease.process();
  if (lease.is_new()) command(process, "boardsize 8");
  if (!lease.told || !turn.moves.starts_with(*lease.told)) {
    tell_time_settings(lease, *turn.limits);
    command_for(process, Side::Black, false, "clear_board");
    lease.told = "";
  }

  Othello game;
  std::string played;
  Side last_mover = Side::White;
  for (std::string_view rest = turn.moves; !rest.empty();) {
    const Square move = Othello::read_move(rest);
    const Side side = game.view().side;
    if (played.size() >= lease.told->size()) {
      command_for(process, side, side == last_mover,
                  fmt::format("play {} {}", colour_of(side), to_text(move)));
    }
    game.play(move, played);
    last_mover = side;
  }
  tell_time_left(lease, *turn.limits, view.side);
  const std::string answer = command_for(process, view.side, view.side == last_mover,
                                         fmt::format("genmove {}", colour_of(view.side)));
  accept_resignation(answer);
  const Square move = Othello::parse_move(view, answer);
  lease.told = played + to_text(move);
  return {.move = move, .boards = std::nullopt};
}

const RegisterStrategy<Othello> kGtp(
    {.name = "gtp",
     .help = "an engine that speaks GTP",
     .options = program_options(),
     .needs_usual_start = true},
    [](const Options& options) -> Player<Othello> {
      return {.choose = [program = std::make_shared<OutsideProgram>(options, Reuse::Always)](
                            const View& view, Turn& turn) {
        return Lease::ask(program, turn,
                          [&](Lease& lease) { return ask_engine(lease, view, turn); });
      }};
    });

}  // namespace
}  // namespace roundrobin::othello
