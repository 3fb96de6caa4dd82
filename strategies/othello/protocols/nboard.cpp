// Othello engines over the NBoard protocol, such as Edax and NTest.

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/othello/files/ggf.hpp"
#include "engine/othello/othello.hpp"
#include "strategies/core/strategy.hpp"
#include "strategies/external/program.hpp"

namespace roundrobin::othello {
namespace {

/// The game since its last pass: engines differ over passes, and this way they never meet one.
Opening since_last_pass(const Turn& turn) {
  Othello game({}, turn.start);
  Opening since{.start = Othello::view_text(game.view())};
  for (std::string_view rest = turn.moves; !rest.empty();) {
    const Seat mover = game.to_move();
    game.play(Othello::read_move(rest), since.moves);
    if (game.to_move() == mover) since = {.start = Othello::view_text(game.view())};
  }
  return since;
}

Decision<Othello> ask_engine(Lease& lease, const View& view, const Turn& turn, std::int64_t depth) {
  Process& process = lease.process();
  if (lease.is_new()) process.send(fmt::format("nboard 2\nset depth {}\n", depth));
  process.send(fmt::format("set game {}\ngo\n",
                           ggf_text({.play = since_last_pass(turn)}, lease.time_to_tell())));
  std::string line;
  while (!line.starts_with("===")) line = process.read_line();
  const std::string_view answer = trim(std::string_view(line).substr(3));
  const std::string_view move = answer.substr(0, answer.find_first_of(" /"));
  accept_resignation(move);
  return {.move = Othello::parse_move(view, move), .boards = std::nullopt};
}

std::vector<Option> engine_options() {
  std::vector<Option> options = program_options();
  options.insert(options.begin(), Option::integer("depth", "the depth that it is told", 4, 1, 60));
  return options;
}

const RegisterStrategy<Othello> kNBoard(
    {.name = "nboard",
     .help = "an engine that speaks the NBoard protocol",
     .options = engine_options()},
    [](const Options& options) -> Player<Othello> {
      return {.choose = [program = std::make_shared<OutsideProgram>(options, Reuse::Always),
                         depth = options.integer("depth")](const View& view, Turn& turn) {
        return Lease::ask(program, turn,
                          [&](Lease& lease) { return ask_engine(lease, view, turn, depth); });
      }};
    });

}  // namespace
}  // namespace roundrobin::othello
