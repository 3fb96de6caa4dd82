#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "strategies/core/turn.hpp"

namespace roundrobin {

struct BuildFailure {
  std::string cause;
  /// The start and the end of what it printed.
  std::string log;
};

/// Has a shell run the command in a student's folder, within that time and the limits' memory and
/// sandbox. Throws RunFailure if the machine is to blame.
std::optional<BuildFailure> build_in(const std::filesystem::path& folder,
                                     const std::string& command, Seconds time,
                                     const Limits& limits);

/// Where `intake` keeps the log. It is beside the folder, in which a build may have left links.
std::filesystem::path build_log_of(const std::filesystem::path& folder);

}  // namespace roundrobin
