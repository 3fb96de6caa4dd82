#pragma once

#include "tournament/store/folder.hpp"

namespace roundrobin {

/// The name itself if it is fit for a folder. Otherwise a hash keeps it apart from others.
std::string folder_name_of(const std::string& player);

/// The lines of a dialogue that the program wrote to standard error.
std::string errors_in(std::string_view dialogue);
/// The start and the end of those in a stored game; empty if it has no log.
std::string stored_output(const Folder& folder, const std::string& player, GameId game);

/// Does nothing if the player has no log of that game.
void copy_dialogue(const std::string& player, const Folder& from, GameId game, const Folder& to,
                   GameId new_id);

/// Writes a game's dialogues to logs/PLAYER/game-ID.log. Any thread may call this. Throws
/// RunFailure.
void store_dialogues(const Folder& folder, const Manifest& manifest, const Record& record);

}  // namespace roundrobin
