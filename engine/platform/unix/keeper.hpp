#pragma once

// Each outside program runs below a keeper: a small program of ours that gives it a
// scratch folder, watches its memory and outlives the manager just long enough to clean up.
//
// The keeper's arguments are the memory limit in bytes (0 for none), the scratch folder to make, a
// folder to copy into it (empty for none), and the program's words. When the program ends or the
// lifeline closes, however the manager died, it kills all that the program started, says on the
// lifeline what happened (the Blame, then the text), and exits.

#include <string_view>

namespace roundrobin {

inline constexpr const char* kKeeperName = "rr-keeper";

/// The descriptor of the keeper's socket to the manager.
inline constexpr int kLifeline = 3;

/// A variable of the keeper's environment that begins so is a file to write in the scratch folder.
inline constexpr std::string_view kFilePrefix = "ROUNDROBIN_FILE_";

}  // namespace roundrobin
