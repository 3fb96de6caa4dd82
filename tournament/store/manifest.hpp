#pragma once

#include <filesystem>
#include <string>

#include "tournament/run/settings.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {

/// manifest.json: the whole configuration, with no reference to any other file.
std::string manifest_text(const Config& config);

/// Reads a manifest, or a configuration that a person wrote. Throws InputError.
Settings read_settings(const std::filesystem::path& path);
/// Files that it names are looked for in `folder` first.
Settings read_settings(const TextFile& file, const std::filesystem::path& folder);

/// A field of the manifest, with its two values cut to suit a message.
struct FieldDifference {
  std::string field;
  std::string first;
  std::string second;
};

std::vector<FieldDifference> differences(const Config& first, const Config& second);

}  // namespace roundrobin
