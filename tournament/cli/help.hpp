#pragma once

#include "tournament/cli/command.hpp"

namespace roundrobin {

struct CommandGroup {
  std::string title;
  std::vector<Command> commands;
};

/// Every command.
std::vector<CommandGroup> command_groups();

/// What `--help` prints.
std::string overview();

/// The manual page, in roff.
std::string man_page();

}  // namespace roundrobin
