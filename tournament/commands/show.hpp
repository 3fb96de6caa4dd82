#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tournament/format/document.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// Takes output piece by piece, so that a long one needs no memory.
using Sink = std::function<void(std::string_view)>;

/// The final position of each game that has all these players. Throws InputError.
void show_finals(const Folder& folder, const std::vector<std::string>& players, const Style& style,
                 const Sink& sink);

/// One game, move by move. Throws InputError.
void show_game(const Folder& folder, GameId id, const Style& style, const Sink& sink);

}  // namespace roundrobin
