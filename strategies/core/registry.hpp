#pragma once

#include <any>
#include <string>
#include <string_view>
#include <typeindex>
#include <vector>

#include "strategies/core/strategy.hpp"

namespace roundrobin {

struct Strategy {
  std::string game;
  Declaration declaration;
  std::any maker;  // a PlayerMaker of that game
  detail::Origin origin;
};

/// A game's strategies in name order, one of each name.
std::vector<const Strategy*> strategies_of(std::string_view game);

/// Its PlayerMaker of this type, which may be that of its game's variants. Null if it has none.
const std::any* maker_of(const Strategy& strategy, const std::type_info& type);

/// Lets `change` replace the maker of any strategy. For use before anything is played.
void change_makers(const std::function<void(const Declaration&, std::any& maker)>& change);

/// Hides all that have this type of PlayerMaker, since their game has given way to another.
void withdraw_strategies(std::type_index maker);

/// Of any game, by its name or a preset's. Null if there is none.
const Strategy* strategy_called(std::string_view name);

/// The strategy of a seat where a person plays.
inline constexpr std::string_view kHuman = "human";

/// Whether to name only the strategies that can play with no further input.
enum class Which : bool { All, Ready };

/// The names of those strategies, each followed by its presets.
std::vector<std::string> strategy_names(std::string_view game, Which which = Which::All);

}  // namespace roundrobin
