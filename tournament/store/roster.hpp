#pragma once

#include <filesystem>
#include <vector>

#include "tournament/run/settings.hpp"

namespace roundrobin {

/// The players of a table with the columns `name` and `command`. A command is a `bot` unless it
/// begins with a protocol, as `gtp:cmd=...` does. Throws InputError.
std::vector<Settings::PlayerText> read_roster(const std::filesystem::path& path);

}  // namespace roundrobin
