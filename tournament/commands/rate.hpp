#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "tournament/results/summary.hpp"

namespace roundrobin {

inline constexpr std::size_t kMostRatedPlayers = 1000;

struct RatedTable {
  Summary summary;
  /// The rows that were added to an earlier one for the same pair.
  Count repeated_rows = 0;
  /// The rows whose `distinct_games`, if the table has that column, is below their games.
  Count rows_with_repeats = 0;
  /// A name that differs from an earlier one only in letter case.
  std::optional<std::string> near_duplicate{};
  /// The games that a column `unplayed` counts, which are left out.
  Count unplayed = 0;
};

/// Rates a table with the columns a, b, wins, draws and losses, taking its games as independent,
/// or the games of a result folder. Throws InputError.
RatedTable rate(const std::filesystem::path& file, const std::optional<std::string>& anchor);

}  // namespace roundrobin
