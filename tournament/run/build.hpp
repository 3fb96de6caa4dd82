#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "engine/platform/child.hpp"
#include "strategies/core/turn.hpp"

namespace roundrobin {

struct BuildFailure {
  std::string cause;
  /// The start and the end of what it printed.
  std::string log;
};

/// Gives a program no input, and waits for its end. `take_output` says whether there was any. Empty
/// if it takes longer than that. Throws RunFailure if the machine is to blame.
std::optional<Ending> await_end(Child& child, Seconds time,
                                const std::function<bool()>& take_output);

inline bool has_succeeded(const Ending& end) { return end.text.ends_with("status 0"); }

/// Has a shell run the command in a folder, within that time and the limits' memory and
/// sandbox. Throws RunFailure if the machine is to blame.
std::optional<BuildFailure> build_in(
    const std::filesystem::path& folder, const std::string& command, Seconds time,
    const Limits& limits, const std::function<void()>& watcher = [] {});

/// Where `intake` keeps the log. It is beside the folder, in which a build may have left links.
std::filesystem::path build_log_of(const std::filesystem::path& folder);

}  // namespace roundrobin
