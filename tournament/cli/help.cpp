#include "tournament/cli/help.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/version.hpp"

namespace roundrobin {
namespace {

constexpr std::string_view kPurpose =
    "Plays game AIs against each other and says which is stronger, at what cost.";
constexpr std::string_view kPlayers =
    "A player is [NAME=]STRATEGY[:option=value,...], as in deep=alphabeta:depth=5.";

std::string roff_line(std::string_view text) {
  return "\\&" + with_backslashes(text, "\\-") + '\n';
}

std::string man_section(const Command& command) {
  std::string text =
      fmt::format(".SS {} {}\n{}", command.name, command.operands, roff_line(command.help + '.'));
  for (const Flag& flag : command.flags) {
    if (!flag.help.empty())
      text +=
          ".TP\n.B " + roff_line(trim("--" + flag.name + ' ' + flag.value)) + roff_line(flag.help);
  }
  return text + ".PP\n" + roff_line("Example: roundrobin " + command.example);
}

}  // namespace

std::vector<CommandGroup> command_groups() {
  std::vector<CommandGroup> groups;
  groups.push_back({.title = "Play games", .commands = playing_commands()});
  groups.push_back({.title = "Reach verdicts", .commands = verdict_commands()});
  groups.push_back({.title = "Develop a player", .commands = developer_commands()});
  groups.push_back({.title = "People and outside programs", .commands = guest_commands()});
  groups.push_back({.title = "Run a course", .commands = classroom_commands()});
  groups.push_back({.title = "Study positions", .commands = position_commands()});
  groups.push_back({.title = "Work on stored games", .commands = folder_commands()});
  return groups;
}

std::string overview() {
  std::string text = fmt::format(
      "{}\n\nUsage: roundrobin COMMAND [ARGUMENTS]\n       roundrobin COMMAND --help\n       "
      "roundrobin --version\n",
      kPurpose);
  for (const auto& [title, commands] : command_groups()) {
    text += fmt::format("\n{}:\n", title);
    for (const Command& command : commands)
      text += fmt::format("  {:9}{}\n", command.name, command.help);
    text += fmt::format("  Try:     roundrobin {}\n", commands.front().example);
  }
  return fmt::format("{}\n{}\n", text, kPlayers);
}

std::string man_page() {
  std::string text = fmt::format(
      ".TH ROUNDROBIN 1 \"\" \"roundrobin {}\"\n.nh\n.SH NAME\nroundrobin \\- play game AIs "
      "against each other\n"
      ".SH SYNOPSIS\n.B roundrobin\nCOMMAND [ARGUMENTS]\n.SH DESCRIPTION\n{}\n{}\n",
      program_version(), kPurpose, kPlayers);
  for (const auto& [title, commands] : command_groups()) {
    text += fmt::format(".SH {}\n", title);
    for (const Command& command : commands) text += man_section(command);
  }
  return text +
         ".SH EXIT STATUS\n0 done or passed; 1 the verdict is no; 2 bad input, and nothing was "
         "written; 3 undecided;\n"
         "4 the run failed, and finished games are kept; 130 interrupted.\n"
         ".SH ENVIRONMENT\nROUNDROBIN_SIMD=scalar|avx2|avx512 forces a code path. NO_COLOR turns "
         "colour off.\n"
         ".SH FILES\nBelow the installation's prefix, share/doc/roundrobin has the manual, and "
         "share/roundrobin the\n"
         "starter kits, examples and schemas.\n";
}

}  // namespace roundrobin
