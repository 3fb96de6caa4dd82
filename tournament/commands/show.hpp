#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tournament/format/document.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// Takes output piece by piece, so that a long one needs no memory.
using Sink = std::function<void(std::string_view)>;

/// Which games to show.
struct GameFilter {
  /// All of these play.
  std::vector<std::string> players{};
  /// If there are any, one of them plays against the first of those.
  std::vector<std::string> opponents{};
  /// If there are any, the first player has one of these: win, draw, loss or forfeit. With no
  /// player, anyone has.
  std::vector<std::string> results{};
};

/// The final position of each such game. Returns how many there are. Throws InputError.
Count show_finals(const Folder& folder, const GameFilter& filter, const Style& style,
                  const Sink& sink);

/// One game, move by move. Throws InputError.
void show_game(const Folder& folder, GameId id, const Style& style, const Sink& sink);

}  // namespace roundrobin
