#pragma once

#include <any>
#include <optional>
#include <string>
#include <string_view>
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

/// A game that has a strategy or a preset of this name.
std::optional<std::string> game_with(std::string_view name);

/// The strategy of a seat where a person plays.
inline constexpr std::string_view kHuman = "human";

/// Whether to name only the strategies that can play with no further input.
enum class Which : bool { All, Ready };

/// The names of those strategies, each followed by its presets.
std::vector<std::string> strategy_names(std::string_view game, Which which = Which::All);

}  // namespace roundrobin
