#pragma once

#include "engine/othello/othello.hpp"
#include "strategies/external/bot.hpp"
#include "strategies/external/serve.hpp"

namespace roundrobin::othello {

BotProtocol<Othello> bot_protocol();

// Each offers a player to a graphical program, and throws InputError if the spec is bad.
Server gtp_server(const std::string& spec, Seed seed);
Server nboard_server(const std::string& spec, Seed seed);

}  // namespace roundrobin::othello
