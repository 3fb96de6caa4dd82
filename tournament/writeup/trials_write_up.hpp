#pragma once

#include "tournament/tally/trials.hpp"
#include "tournament/writeup/write_up.hpp"

namespace roundrobin {

WriteUp write_up(const Trials& trials);

}  // namespace roundrobin
