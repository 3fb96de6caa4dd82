#pragma once

#include "tournament/results/trials.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// The folder of `compare`. Throws RunFailure.
void store_trials(const Trials& trials, std::string_view summary, const Folder& folder);

/// Without its stint, which is in the file of times. Throws InputError.
Trials read_trials(const Folder& folder);

}  // namespace roundrobin
