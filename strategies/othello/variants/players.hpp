#pragma once

#include "engine/core/board_game.hpp"
#include "engine/othello/variants/variant.hpp"
#include "strategies/core/spec.hpp"
#include "strategies/external/bot.hpp"

namespace roundrobin::othello {

using VariantGame = BoardGame<Variant>;

/// Throws InputError if the player's options need the standard rules.
void check_options_on_variants(const Spec& player);

/// The request of any game, with the fields of standard Othello's besides.
BotProtocol<VariantGame> variant_bot_protocol();

}  // namespace roundrobin::othello
