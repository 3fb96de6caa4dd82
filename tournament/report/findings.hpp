#pragma once

// What a summary shows, in sentences. Each states an estimate with its interval, and calls a
// difference real only where that interval does.

#include <optional>
#include <string>
#include <vector>

#include "tournament/results/summary.hpp"

namespace roundrobin {

using Sentences = std::vector<std::string>;

/// Who is first, and by how much.
std::optional<std::string> ranking_finding(const Summary& summary);

/// How much of the order is certain.
std::optional<std::string> gaps_finding(const Summary& summary);

/// Of players that differ in little, of results that go against the ranking, and of cycles.
Sentences play_findings(const Summary& summary);

std::optional<std::string> seat_finding(const Summary& summary);

/// If no games connect some players with the others.
std::optional<std::string> groups_finding(const Summary& summary);

}  // namespace roundrobin
