#pragma once

#include <optional>
#include <string>

#include "tournament/format/document.hpp"
#include "tournament/results/summary.hpp"
#include "tournament/results/timing.hpp"

namespace roundrobin {

/// The standings, the cross-table and what follows from them.
std::string report_summary(const Summary& summary, const Timing& timing, const Style& style);

std::string standings_legend(const Summary& summary);

/// Sentences on the first seat, cycles, and players that differ in little.
void explain_games(const Summary& summary, Document& document);

/// Of games that are no evidence: unplayed ones, those in which nobody moved, and repeats.
std::vector<std::string> warnings_about(const Summary& summary);

/// A sentence, if the moves were timed on a busy machine.
std::optional<std::string> busy_caveat(const Timing& timing);

/// A warning, if some pairs only repeated their games.
std::optional<std::string> repetition_warning(const Summary& summary);

}  // namespace roundrobin
