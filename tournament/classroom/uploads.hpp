#pragma once

// What a student's files were called before a site or a browser numbered them.

#include "tournament/classroom/download.hpp"

namespace roundrobin {

/// Whether code among these files has this text in it.
bool is_mentioned(const std::string& text, const std::vector<std::filesystem::path>& files);

std::vector<std::filesystem::path> paths_of(const std::vector<Upload>& uploads);

/// The newest first, under their own names, and without those that a later one replaces. Adds a
/// warning for each guess.
std::vector<Upload> latest_of(std::vector<Upload> uploads, const Recipe& recipe,
                              std::vector<std::string>& warnings);

}  // namespace roundrobin
