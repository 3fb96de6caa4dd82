#pragma once

// What the system knows of other processes, for which POSIX has no calls. Each gives nothing, false
// or zero for a process that has gone.

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <string_view>
#include <vector>

namespace roundrobin {

/// All that a keeper's program has started, and the program.
std::vector<pid_t> descendants_of(pid_t keeper);

/// Those left in the session of a program that has ended, unless `descendants_of` has them.
std::vector<pid_t> orphans_of(pid_t program);

/// The last process started on this machine, or 0 if that is not known.
pid_t newest_process();

/// Whether they hold more than this much memory.
bool holds_more_than(const std::vector<pid_t>& processes, std::uint64_t bytes);

/// Whether any of its threads is running, or would be if the machine let it.
bool is_runnable(pid_t process);

std::chrono::nanoseconds cpu_time_of(pid_t process);
/// Of the children that it has waited for.
std::chrono::nanoseconds cpu_time_of_ended_children(pid_t process);

/// Whether it has a file open for writing whose path holds this text.
bool is_writing_to(pid_t process, std::string_view part);

}  // namespace roundrobin
