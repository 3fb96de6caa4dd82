#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "tournament/results/summary.hpp"

namespace roundrobin {

/// summary.json.
std::string summary_text(const Summary& summary);

/// The first field in which a stored summary.json departs from this summary. Throws
/// InputError if the file cannot be read.
std::optional<std::string> first_difference(const std::filesystem::path& stored,
                                            const Summary& summary, Statistics statistics);

}  // namespace roundrobin
