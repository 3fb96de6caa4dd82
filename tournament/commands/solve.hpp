#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "tournament/commands/show.hpp"
#include "tournament/settings/config.hpp"

namespace roundrobin {

struct SolvePlan {
  std::filesystem::path file;
  std::optional<Count> plies;
  /// For each thread, as typed.
  std::optional<std::string> table;
  std::function<void(const std::vector<std::string>&)> warn;
  /// Given a line of progress many times a second. False stops the work.
  std::function<bool(const std::string&)> watch;
};

/// The exact score of each position, one JSON line each, in order. False if it was stopped.
/// Throws InputError.
bool solve_positions(const Config& config, const SolvePlan& plan, const Sink& sink);

}  // namespace roundrobin
