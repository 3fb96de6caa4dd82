#include "engine/core/text.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"
#include "tournament/jobs/show.hpp"
#include "tournament/jobs/verify.hpp"

namespace roundrobin {
namespace {

Exit show(const Arguments& arguments) {
  const Style style = style_from(arguments);
  if (style.format != Format::Table && style.format != Format::Json) {
    throw InputError("show draws games or prints their records; use --format table or json");
  }
  const Folder folder{arguments.operands[0]};
  if (arguments.operands.size() == 1) {
    show_finals(folder, arguments.all("player"), style, print);
  } else {
    const auto id = static_cast<GameId>(
        parse_integer("the game's id", arguments.operands[1], 0, kLargestInteger));
    show_game(folder, id, style, print);
  }
  return Exit::Done;
}

Exit verify_folder(const Arguments& arguments) {
  const Style style = style_from(arguments);
  const Verification verification = verify({arguments.operands[0]});
  print(render(report(verification), style));
  return verification.fault ? Exit::No : Exit::Done;
}

}  // namespace

std::vector<Command> folder_commands() {
  return {
      {.name = "show",
       .help = "Draw the final boards of a folder, or one game move by move",
       .operands = "DIR [ID]",
       .fewest_operands = 1,
       .most_operands = 2,
       .flags =
           Flags{{"player", "NAME", "Only this player's games; may be repeated"}} + output_flags(),
       .example = "show results/mine 7",
       .run = show},
      {.name = "verify",
       .help = "Replay a folder's games and check them against its summary",
       .operands = "DIR",
       .fewest_operands = 1,
       .most_operands = 1,
       .flags = Flags{{"threads", "N", "No effect: the log is read in order"}} + output_flags(),
       .example = "verify results/mine",
       .run = verify_folder},
  };
}

}  // namespace roundrobin
