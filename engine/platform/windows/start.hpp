#pragma once

#include <array>

#include "engine/platform/child.hpp"
#include "engine/platform/windows/job.hpp"

namespace roundrobin {

/// Starts the program in the job and that folder, with these as its standard streams. Closed, with
/// the last error set, if it cannot.
Handle start_in_job(const Launch& launch, const std::filesystem::path& folder, const Job& job,
                    std::array<HANDLE, 3> streams);

}  // namespace roundrobin
