#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tournament/results/summary.hpp"

namespace roundrobin {

struct RatedFile {
  Summary summary;
  std::vector<std::string> warnings{};
};

/// Rates the games of a result folder or, taking them as independent, those of a file of games or
/// of a table with the columns a, b, wins, draws and losses. Throws InputError.
RatedFile rate(const std::filesystem::path& file, const std::optional<std::string>& anchor);

}  // namespace roundrobin
