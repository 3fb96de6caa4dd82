#pragma once

#include "tournament/commands/check.hpp"
#include "tournament/settings/config.hpp"

namespace roundrobin {

/// Holds each player's measured costs to the plan's limits, and warns of any that it cannot.
void judge_costs(CheckResult& result, const Config& today, const Timing& baseline);

}  // namespace roundrobin
