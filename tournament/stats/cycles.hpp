#pragma once

#include <vector>

#include "tournament/stats/meeting.hpp"

namespace roundrobin {

/// Players of whom each beats the next, and the last beats the first.
using Cycle = std::vector<PlayerId>;

/// The shortest cycle through each player, once each, in which every win is significant at 5% after
/// Bonferroni's correction for the number of pairs.
std::vector<Cycle> significant_cycles(std::size_t players, const std::vector<Meeting>& meetings);

}  // namespace roundrobin
