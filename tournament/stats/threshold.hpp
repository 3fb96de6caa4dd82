#pragma once

// Whether a score reaches a threshold, when games are added for as long as that is unsure.

#include <vector>

#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// The numbers of games at which the score is looked at. Each is twice the last, up to `most`.
std::vector<Count> doubling_looks(Count first, Count most);

bool reaches(double score, double threshold);

/// Whether chance could have put the score on its side of the threshold. Every look is another
/// chance to be misled, so more of them ask for more evidence. docs/statistics.md has the method.
bool is_within_chance(const Estimate& estimate, double threshold, std::size_t looks);

}  // namespace roundrobin
