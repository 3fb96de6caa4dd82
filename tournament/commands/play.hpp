#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tournament/commands/show.hpp"
#include "tournament/settings/settings.hpp"

namespace roundrobin {

/// Gives the next line typed, or nothing at the end of input.
using Keyboard = std::function<std::optional<std::string>()>;

/// One game with the players seated as listed. A person sits first if none is listed, and the
/// game's adviser fills the other seats. Throws InputError.
Config seat_people(Settings settings);

/// Plays that game, asking people for their moves. One who stops typing forfeits.
Record play_with_people(const Config& config, const Style& style, const Keyboard& keyboard,
                        const Sink& screen);

}  // namespace roundrobin
