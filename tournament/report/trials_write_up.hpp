#pragma once

#include "tournament/report/write_up.hpp"
#include "tournament/results/trials.hpp"

namespace roundrobin {

WriteUp write_up(const Trials& trials);

}  // namespace roundrobin
