#pragma once

#include "tournament/settings/manifest.hpp"

namespace roundrobin {

/// Throws InputError unless the stored game begins with the opening, is legal, and has the result
/// of its moves. `scratch` only saves allocations.
void check_replay(const Manifest& manifest, const Opening& opening, const Record& stored,
                  Record& scratch);

}  // namespace roundrobin
