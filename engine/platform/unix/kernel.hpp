#pragma once

// What Linux has calls of its own for. linux/ uses them, and posix/ does what it can without.

#include <cstdint>
#include <string>
#include <utility>

#include "engine/platform/unix/descriptor.hpp"

namespace roundrobin {

/// Two descriptors that programs do not inherit. They are closed, with errno set, on failure.
using Ends = std::pair<Descriptor, Descriptor>;

/// The end to read and the end to write.
Ends make_pipe();
Ends make_sockets();

/// The folder that lists this process's descriptors.
std::string folder_of_descriptors();

/// Takes the keeper's name, and adopts the orphans below it.
void become_keeper();

/// Before a program is run: it is to die with its keeper, and to go first if memory runs out.
void become_kept();

/// For a forked process that runs no other program.
void die_with_parent();

/// How often the system has killed a process for want of memory.
std::uint64_t out_of_memory_kills();

}  // namespace roundrobin
