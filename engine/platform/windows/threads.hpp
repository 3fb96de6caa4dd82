#pragma once

#include <vector>

#include "engine/platform/windows/win32.hpp"

namespace roundrobin {

struct ThreadId {
  DWORD process;
  DWORD thread;
};

/// The machine's threads that are running, or would be if it let them. Wine tells of none.
std::vector<ThreadId> runnable_threads();

}  // namespace roundrobin
