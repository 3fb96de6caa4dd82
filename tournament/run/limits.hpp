#pragma once

#include "tournament/run/settings.hpp"

namespace roundrobin {

/// Reads times such as `500ms`, a clock such as `10+0.1` and a size such as `512M`. Throws
/// InputError.
Limits resolve_limits(const Settings& settings);

}  // namespace roundrobin
