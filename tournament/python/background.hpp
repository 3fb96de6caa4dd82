#pragma once

#include <functional>
#include <stop_token>

namespace roundrobin::python {

enum class Work : bool { Reading, Playing };

/// Does the library's work on a thread of its own, while this one handles Python's signals and, in
/// play, keeps the time of the user's code. If a handler raises, as for Ctrl-C, the work is stopped
/// and that exception is thrown. Work that will not stop is left behind, so it must own its data.
void in_background(Work kind, std::function<void(std::stop_token)> work);

/// For when the interpreter is about to exit.
void stop_all_work();

}  // namespace roundrobin::python
