#pragma once

#include <string_view>

#include "tournament/settings/config.hpp"

namespace roundrobin {

/// The leaves of the game's tree below a position or transcript (empty for the start). Throws
/// InputError.
Count perft(const Config& config, std::string_view position, int depth);

}  // namespace roundrobin
