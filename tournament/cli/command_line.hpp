#pragma once

namespace roundrobin {

/// The whole program, with every strategy and game linked into it. Returns the exit code.
int run_command_line(int argc, const char* const* argv);

}  // namespace roundrobin
