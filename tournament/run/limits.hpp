#pragma once

#include "tournament/run/settings.hpp"

namespace roundrobin {

/// Reads times such as `500ms`, a clock such as `10+0.1` and a size such as `512M`. Throws
/// InputError.
Limits resolve_limits(const Settings& settings);

/// A warning for each limit that was asked for, naming the players that are not held to it.
std::vector<std::string> unheld_limits(const Config& config);

}  // namespace roundrobin
