#pragma once

#include "tournament/run/config.hpp"

namespace roundrobin {

/// Throws InputError unless the stored game begins with the opening, is legal, and has the result
/// of its moves. `scratch` only saves allocations.
void check_replay(const Config& config, const Opening& opening, const Record& stored,
                  Record& scratch);

}  // namespace roundrobin
