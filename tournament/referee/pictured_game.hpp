#pragma once

#include "tournament/referee/game_type.hpp"

namespace roundrobin {

/// What a manifest says of a game that stores pictures, in place of its rules.
struct GameOutline {
  std::string title{};
  /// The random ones that were drawn.
  std::vector<std::string> openings{};
};

/// Such a game as its folder shows it. Its records can be read and replayed from their pictures,
/// but are taken on trust, and nothing can be played. `rules` are `key=value,...`.
std::shared_ptr<const GameType> pictured_game(const std::string& name, std::string_view rules,
                                              GameOutline outline);

}  // namespace roundrobin
