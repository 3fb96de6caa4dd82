#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tournament/results/wdl.hpp"
#include "tournament/settings/game_files.hpp"

namespace roundrobin {

/// Who beat whom, and how often.
struct CrossTable {
  std::vector<std::string> names{};
  /// As seen from the lower id.
  std::map<std::pair<PlayerId, PlayerId>, Wdl> pairs{};
  std::vector<std::string> warnings{};
};

/// From a table with the columns a, b, wins, draws and losses, or a file of games. Throws
/// InputError.
CrossTable read_results(GameFile& file);

}  // namespace roundrobin
