#pragma once

// Each outside program runs below a keeper: a small program of ours that gives it a
// scratch folder, watches its memory and outlives the manager just long enough to clean up.
//
// The keeper's arguments are the memory limit in bytes (0 for none), the scratch folder to make, a
// folder to copy into it (empty for none), and the program's words. When the program ends or the
// lifeline closes, however the manager died, it kills all that the program started, says on the
// lifeline what happened, and exits.

#include <string>
#include <string_view>

namespace roundrobin {

inline constexpr const char* kKeeperName = "rr-keeper";

/// The descriptor of the keeper's socket to the manager.
inline constexpr int kLifeline = 3;

/// Whose doing the end of a program was: the first byte of the keeper's account.
enum class Blame : char {
  Program = 'p',
  /// A signal that a program may send itself, but that usually comes from outside.
  Signal = 's',
  Machine = 'm',
};

/// The keeper's account of how a program ended.
struct Ending {
  Blame blame;
  std::string text;
};

/// How the name of a scratch folder begins.
inline constexpr std::string_view kScratchPrefix = "roundrobin-";

/// A variable of the keeper's environment that begins so is a file to write in the scratch folder.
inline constexpr std::string_view kFilePrefix = "ROUNDROBIN_FILE_";

}  // namespace roundrobin
