#pragma once

// What a Swiss or a knockout has to show beside the ratings. For other runs, all of it is empty.

#include "tournament/format/document.hpp"
#include "tournament/results/summary.hpp"

namespace roundrobin {

Table swiss_table(const Summary& summary);

/// Each pairing, stage by stage.
Table stages_table(const Summary& summary);

/// Who won a knockout, and how sure it is that the winner of the final is the stronger.
void explain_knockout(const Summary& summary, Document& document);
/// Who leads a Swiss; nothing for another schedule.
void explain_swiss(const Summary& summary, Document& document);

/// A knockout's bracket, for the page.
std::string bracket_html(const Summary& summary);

}  // namespace roundrobin
