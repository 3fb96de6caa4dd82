#pragma once

#include "tournament/cli/command.hpp"
#include "tournament/roundrobin.hpp"

namespace roundrobin {

/// Whether Ctrl-C asks the work to stop, or ends the program at once, there being nothing to keep.
enum class Interrupts : bool { End, Stop };

/// Makes a call of the library with the terminal as its observer, and returns the exit code.
Exit watch(const Arguments& arguments, Interrupts interrupts,
           const std::function<Results(const Observer&, std::stop_token)>& call);

/// The same for a call whose folder `report` reads.
Exit watch_for_report(const Arguments& arguments, Interrupts interrupts,
                      const std::function<Results(const Observer&, std::stop_token)>& call);

Exit exit_for(Results::Verdict verdict);

}  // namespace roundrobin
