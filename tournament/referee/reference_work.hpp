#pragma once

#include "strategies/core/turn.hpp"

namespace roundrobin {

/// The time that a fixed piece of work has lately taken on this thread. A time divided by it
/// can be compared between machines, and between a busy moment and a quiet one. However often it is
/// called, it takes about 1% of the thread's time.
Seconds reference_time();

}  // namespace roundrobin
