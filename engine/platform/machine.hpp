#pragma once

#include <chrono>
#include <clocale>
#include <ctime>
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

/// While it lives, C libraries on this thread give names in UTF-8, whatever the user's locale.
class Utf8Names {
 public:
  Utf8Names();
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;
  ~Utf8Names();

 private:
  locale_t own_;
  locale_t outer_;
};

/// The processor's model, or "unknown".
std::string processor_name();

}  // namespace roundrobin
