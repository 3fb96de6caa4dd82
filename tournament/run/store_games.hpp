#pragma once

#include <span>

#include "tournament/results/summary.hpp"
#include "tournament/settings/config.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// Makes a result folder of games that are all at hand. Throws RunFailure.
Summary store_games(const Config& config, std::span<const Record> games, const Folder& folder);

}  // namespace roundrobin
