#pragma once

// Whether a commit's games must be played again.

#include "tournament/results/hashes.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// Of the programs that a command names by absolute paths, which are no part of any commit. Any
/// other file may be one that it writes.
Hash hash_of_outside_files(std::string command);

/// Forfeits may have been the machine's doing, so games with any are played again.
bool is_reusable(const Folder& folder);

}  // namespace roundrobin
