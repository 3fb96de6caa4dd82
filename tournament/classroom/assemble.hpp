#pragma once

#include "tournament/classroom/download.hpp"

namespace roundrobin {

/// Makes a folder of a student's latest files under their own names, with archives unpacked and the
/// program at the top. `scratch` must be new too. Throws InputError about the submission.
void assemble(const Submission& submission, const Recipe& recipe,
              const std::filesystem::path& folder, const std::filesystem::path& scratch,
              std::vector<std::string>& warnings);

}  // namespace roundrobin
