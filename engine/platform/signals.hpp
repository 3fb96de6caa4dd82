#pragma once

#include <initializer_list>
#include <string_view>

namespace roundrobin {

// All but the last change the whole process, so only the command line calls them.

/// From here on, Ctrl-C and SIGTERM only make `is_interrupted` true.
void catch_interrupts();
bool is_interrupted();

/// A limit on the size of files is then a full disk, not a crash.
void survive_file_size_limit();

/// Ends the process with this status in so many seconds, whatever its threads are doing.
/// With 0 seconds, calls that off.
void exit_after(unsigned seconds, int status);

/// Calls `report` on the thread that crashes, with a cause such as "an abort". If it returns, the
/// crash goes on.
void on_crash(void (*report)(const char* cause));

/// Writes to standard error without the heap or a lock, as a crashing thread must.
void write_last_words(std::initializer_list<std::string_view> parts);

/// Gives this thread a spare stack, without which endless recursion could not be reported.
void prepare_thread_for_crashes();

}  // namespace roundrobin
