#pragma once

#include <chrono>
#include <ctime>
#include <functional>
#include <string>

#include "engine/core/random.hpp"

namespace roundrobin {

/// The cores that this process may use, after any limit set by a scheduler or a container.
unsigned usable_cores();

/// Raises the limit on open files as far as the system lets it.
void allow_many_open_files();

/// Whether this process, and so those that it starts, has a limit on its address space.
bool has_address_limit();

/// A seed that nobody can guess.
Seed secret_seed();

/// The CPU time that this thread has used.
std::chrono::nanoseconds thread_cpu_time();

std::tm local_time_now();

/// Meanwhile, C libraries on this thread give names in UTF-8, whatever the user's locale. On
/// Windows they have functions of their own for that.
void with_utf8_names(const std::function<void()>& work);

/// The processor's model, or "unknown".
std::string processor_name();

}  // namespace roundrobin
