#pragma once

#include "tournament/classroom/marking.hpp"

namespace roundrobin {

/// Writes index.html and Gradescope's results.json in that folder, with nothing of any other
/// student's. Throws RunFailure.
void write_feedback(const Manifest& terms, const RosterRow& student, const Rubric& rubric,
                    const Marking& marking, const std::filesystem::path& folder);

}  // namespace roundrobin
