#pragma once

#include <filesystem>
#include <string>

#include "tournament/run/settings.hpp"

namespace roundrobin {

/// manifest.json: the whole configuration, with no reference to any other file.
std::string manifest_text(const Config& config);

/// Reads a manifest, or a configuration that a person wrote. Throws InputError.
Settings read_settings(const std::filesystem::path& path);

}  // namespace roundrobin
