#pragma once

#include <optional>
#include <string>

#include "tournament/format/document.hpp"
#include "tournament/results/summary.hpp"
#include "tournament/results/timing.hpp"

namespace roundrobin {

/// The standings and the main findings and, unless the style is brief, all other tables.
std::string report_summary(const Summary& summary, const Timing& timing, const Style& style);

std::string standings_legend(const Summary& summary, bool is_brief = false);

/// Of games that are no evidence: unplayed ones, those in which nobody moved, and repeats.
std::vector<std::string> warnings_about(const Summary& summary);

/// A sentence, if the moves were timed on a busy machine.
std::optional<std::string> busy_caveat(const Timing& timing);

/// A warning, if some pairs only repeated their games.
std::optional<std::string> repetition_warning(const Summary& summary);

}  // namespace roundrobin
