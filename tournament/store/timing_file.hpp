#pragma once

#include <string>

#include "tournament/run/config.hpp"
#include "tournament/tally/timing.hpp"

namespace roundrobin {

/// timing.json.
std::string timing_text(const Config& config, const Timing& timing);

}  // namespace roundrobin
