#pragma once

#include <vector>

#include "tournament/format/document.hpp"
#include "tournament/referee/game_type.hpp"

namespace roundrobin {

/// The games with their rules, strategies, options and presets.
Document catalogue(const std::vector<const GameType*>& games);

}  // namespace roundrobin
