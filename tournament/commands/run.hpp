#pragma once

// `run` and `sprt` of roundrobin.hpp, and what the command line needs beside them.

#include "tournament/commands/plan.hpp"
#include "tournament/results/timing.hpp"
#include "tournament/run/scorer.hpp"

namespace roundrobin {

/// The settings of a plan for `sprt`. Throws InputError.
Settings sprt_settings_of(const Plan& plan);

/// `run --dry-run`: how long the plan would take.
Results estimate_time(const Plan& plan, const Observer& observer, std::stop_token stop);

Results results_of(const Summary& summary, const Timing& timing,
                   const std::optional<SequentialTest>& test);

Results::Verdict verdict_of(Verdict verdict);

}  // namespace roundrobin
