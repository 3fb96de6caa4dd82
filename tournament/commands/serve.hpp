#pragma once

#include "tournament/referee/game_type.hpp"

namespace roundrobin {

/// Offers a player over a protocol: `bot`, for the game of each request, or one of the game's own.
/// Throws InputError, as a `bot` server does at a bad request.
Server make_server(std::string_view protocol, const GameType& game, const std::string& spec,
                   Seed seed);

}  // namespace roundrobin
