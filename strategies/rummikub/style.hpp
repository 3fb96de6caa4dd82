#pragma once

#include <optional>
#include <string>

#include "engine/rummikub/rummikub.hpp"
#include "strategies/rummikub/finder.hpp"

namespace roundrobin::rummikub {

/// A way of choosing among plays: the play that it wants, or none to draw.
using Style = std::optional<Play> (*)(const View& view, Finder& finder, Random& random);

/// `finder` and `budget`, and the finder that they ask for.
std::vector<Option> finder_options();
Finder finder_for(const View& view, const Options& options);

/// Registers a style as a strategy with the options `finder` and `budget`. Under must-play, a style
/// that would draw makes a small play instead, if there is one.
struct RegisterStyle {
  RegisterStyle(std::string name, std::string help, Style style);
};

}  // namespace roundrobin::rummikub
