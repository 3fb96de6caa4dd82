#pragma once

#include <set>

#include "tournament/store/folder.hpp"

namespace roundrobin {

/// One that is not taken. It is drawn in secret, as anything derived from a name could be guessed.
std::string new_alias(const std::set<std::string>& taken);

/// An alias for each of these names: the roster's, or else that in the folder's key, or else a new
/// one. The key then has them all. Throws InputError.
Aliases settle_aliases(const Folder& folder, const Manifest& manifest,
                       const std::vector<std::string>& names);

/// So that a run which reuses another's games keeps its aliases too.
void pass_on_aliases(const Folder& earlier, const Folder& later);

}  // namespace roundrobin
