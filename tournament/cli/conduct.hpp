#pragma once

#include "tournament/cli/command.hpp"
#include "tournament/jobs/tournament.hpp"
#include "tournament/run/settings.hpp"

namespace roundrobin {

/// What `run` and `sprt` share: plays the games with a progress line, stores them and reports.
Exit conduct(const Arguments& arguments, const Settings& settings);

Exit exit_for(Verdict verdict);

}  // namespace roundrobin
