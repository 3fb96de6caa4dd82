#pragma once

#include "tournament/settings/table.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {

/// manifest.json, which refers to no other file.
std::string manifest_text(const Manifest& manifest);

/// A player as a person wrote it in a file in that folder, with its paths made to work here.
std::string spec_from_file(const std::string& text, const std::filesystem::path& folder);

/// Reads a manifest, or a configuration that a person wrote. Throws InputError.
Settings read_settings(const std::filesystem::path& path);
/// Files that it names are looked for in `folder` first.
Settings read_settings(const TextFile& file, const std::filesystem::path& folder);

/// A field of the manifest, with its two values cut to suit a message.
struct FieldDifference {
  std::string field;
  std::string earlier;
  std::string now;
};

/// The first difference that keeps the games of the two from being joined in this way.
std::optional<FieldDifference> obstacle_to(Joining joining, const Manifest& earlier,
                                           const Manifest& now);

}  // namespace roundrobin
