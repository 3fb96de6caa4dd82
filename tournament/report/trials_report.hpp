#pragma once

#include "tournament/format/document.hpp"
#include "tournament/results/trials.hpp"

namespace roundrobin {

inline constexpr std::string_view kBusyWarning =
    "The machine was too busy to tell small differences in time; measure again when it is idle";

/// The tables of `compare`, and the sentences that they support.
Document report(const Trials& trials);

Table trial_players_table(const Trials& trials);
Table trial_depths_table(const Trials& trials);
Table trial_ties_table(const Trials& trials);
std::vector<std::string> trial_findings(const Trials& trials);
std::vector<std::string> trial_legends(const Trials& trials);

/// For one position; empty if any is unknown.
std::optional<double> mean_boards(const Series& series);
double mean_seconds(const Series& series);

}  // namespace roundrobin
