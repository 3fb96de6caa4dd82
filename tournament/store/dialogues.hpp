#pragma once

#include "tournament/store/folder.hpp"

namespace roundrobin {

/// Writes a game's dialogues to logs/PLAYER/game-ID.log. Any thread may call this. Throws
/// RunFailure.
void store_dialogues(const Folder& folder, const Manifest& manifest, const Record& record);

}  // namespace roundrobin
