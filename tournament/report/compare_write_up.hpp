#pragma once

#include "tournament/report/write_up.hpp"
#include "tournament/results/measurements.hpp"

namespace roundrobin {

WriteUp write_up(const Measurements& measured);

std::vector<Illustration> compare_figures(const Measurements& measured);

}  // namespace roundrobin
