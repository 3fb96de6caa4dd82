#pragma once

#include <string_view>

#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// The leaves of Othello's game tree below a position or transcript (empty for the start).
Count perft(std::string_view position, int depth, unsigned threads);

}  // namespace roundrobin
