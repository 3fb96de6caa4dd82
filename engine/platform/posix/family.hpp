#pragma once

#include <sys/types.h>

#include <vector>

namespace roundrobin {

struct Kinship {
  pid_t process;
  pid_t parent;
};

/// Of every process that is still alive.
std::vector<Kinship> all_processes();

}  // namespace roundrobin
