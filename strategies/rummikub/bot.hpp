#pragma once

#include "engine/rummikub/rummikub.hpp"
#include "strategies/external/bot.hpp"

namespace roundrobin::rummikub {

BotProtocol<Rummikub> bot_protocol();

}  // namespace roundrobin::rummikub
