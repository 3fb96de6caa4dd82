#pragma once

#include "tournament/results/measurements.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// The folder of `compare`. Throws RunFailure.
void store_measurements(const Measurements& measured, std::string_view summary,
                        const Folder& folder);

/// `warnings` are about its file of times. Throws InputError.
Measurements read_measurements(const Folder& folder, std::vector<std::string>& warnings);

}  // namespace roundrobin
