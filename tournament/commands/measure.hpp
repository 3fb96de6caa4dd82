#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tournament/results/measurements.hpp"
#include "tournament/settings/config.hpp"

namespace roundrobin {

/// Fills in a series of answers and times for each spec, and whether the machine was busy. Throws
/// RunFailure if a player fails.
void measure(const Config& config, const Positions& positions, const std::vector<Spec>& specs,
             bool with_scalar_times, const std::function<void(const std::string&)>& show_progress,
             Measurements& measured);

}  // namespace roundrobin
