#pragma once

#include <filesystem>

#include "tournament/settings/config.hpp"

namespace roundrobin {

/// Tries to start each outside program, and completes the limits that they will run under. One
/// that cannot start drops out if it may, and otherwise throws InputError. `out` is the result
/// folder, if one is named. Adds to the warnings.
void prepare_programs(Config& config, const std::filesystem::path& out);

}  // namespace roundrobin
