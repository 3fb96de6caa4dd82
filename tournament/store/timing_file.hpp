#pragma once

#include <string>

#include "tournament/results/timing.hpp"
#include "tournament/settings/manifest.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// timing.json.
std::string timing_text(const Manifest& manifest, const Timing& timing);

/// With no times if the file is missing, as after an early crash, and with a warning too if it is
/// damaged.
Timing read_timing(const Folder& folder, const Manifest& manifest);

/// For adding today's times to: without the wall-clock times that outside programs once had.
Timing read_cpu_timing(const Folder& folder, const Manifest& stored);

}  // namespace roundrobin
