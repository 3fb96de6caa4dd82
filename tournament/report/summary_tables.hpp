#pragma once

#include <vector>

#include "tournament/format/document.hpp"
#include "tournament/results/summary.hpp"
#include "tournament/results/timing.hpp"

namespace roundrobin {

/// For programs, it has the cross-table as further columns, so that one CSV table holds both.
Table standings_table(const Summary& summary, const Timing& timing);

/// The score in percent, with a star if some games were not played.
std::string cross_table_entry(const PairSummary& pair);

Table cross_table(const Summary& summary);

/// Every pair or only neighbours in the standings, each seen from the higher-placed player.
Table pairs_table(const Summary& summary, bool only_neighbours);

/// One player's pairs, seen from it.
Table pairs_table_of(const Summary& summary, PlayerId player);

/// The players that forfeited or never started.
Table forfeits_table(const Summary& summary);

/// The neighbours that the games cannot tell apart. People do not see those that made the same
/// moves.
Table close_calls_table(const Summary& summary);

Table comparisons_table(const Summary& summary, const Timing& timing);

}  // namespace roundrobin
