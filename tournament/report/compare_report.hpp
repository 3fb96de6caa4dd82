#pragma once

#include "tournament/format/document.hpp"
#include "tournament/results/measurements.hpp"

namespace roundrobin {

inline constexpr std::string_view kBusyWarning =
    "The machine was too busy to tell small differences in time; measure again when it is idle";

/// The tables of `compare`: all of them, or the main ones.
Document report(const Measurements& measured, bool is_brief);

Table compare_players_table(const Measurements& measured);
Table compare_depths_table(const Measurements& measured);
Table compare_ties_table(const Measurements& measured);
/// For people. Programs get the same as sentences.
Table compare_findings_table(const Measurements& measured);
std::vector<std::string> compare_findings(const Measurements& measured);
std::vector<std::string> compare_legends(const Measurements& measured, bool is_brief = false);

}  // namespace roundrobin
