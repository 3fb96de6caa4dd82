#pragma once

#include <filesystem>

#include "tournament/settings/settings.hpp"

namespace roundrobin {

/// Adds the players of a table with the columns `name` and `command`, and perhaps `folder` and
/// `adapter`. A command is a `bot` unless it begins with a protocol, as `gtp:cmd=...` does. One
/// that is empty or unreadable drops out. Throws InputError.
void add_roster(const std::filesystem::path& path, Settings& settings);

}  // namespace roundrobin
