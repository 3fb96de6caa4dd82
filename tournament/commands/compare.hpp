#pragma once

#include "tournament/results/measurements.hpp"
#include "tournament/roundrobin.hpp"

namespace roundrobin {

/// The measurements behind `compare`: the same positions, put to each player on one thread. Throws
/// InputError and RunFailure.
Measurements measure_players(const ComparePlan& plan, const Observer& observer = {});

Results results_of(const Measurements& measured);

}  // namespace roundrobin
