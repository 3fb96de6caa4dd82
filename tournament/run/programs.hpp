#pragma once

#include <filesystem>

#include "tournament/settings/config.hpp"

namespace roundrobin {

/// Throws InputError if it does not work here.
void check_sandbox(const Limits& limits);

/// Completes the limits that outside programs will run under. `out` is the result folder, if one is
/// named. Adds to the warnings, and throws InputError.
void prepare_limits(Config& config, const std::filesystem::path& out);

/// Adds a warning for whatever here could make programs lose games.
void warn_of_machine(Config& config);

/// Why this player's program, if it has one, cannot start under the configuration's limits.
std::optional<std::string> start_failure(const Entrant& player, const Config& config);

/// Prepares the limits, and tries to start each outside program. One that cannot start drops out if
/// it may, and otherwise throws InputError.
void prepare_programs(Config& config, const std::filesystem::path& out);

}  // namespace roundrobin
