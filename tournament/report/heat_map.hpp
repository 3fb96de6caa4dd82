#pragma once

#include <string>

#include "tournament/results/summary.hpp"

namespace roundrobin {

/// The page's cross-table. With a player, only its row.
std::string heat_map_html(const Summary& summary, std::optional<PlayerId> player);

}  // namespace roundrobin
