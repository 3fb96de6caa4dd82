#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tournament/run/settings.hpp"
#include "tournament/tally/trials.hpp"

namespace roundrobin {

struct ComparePlan {
  /// With no players, the game's usual ones.
  Settings settings{};
  /// A file; otherwise `sample` seeded positions.
  std::optional<std::string> positions{};
  std::size_t sample = 0;
  /// As `key=value`, for every player that has the option.
  std::vector<std::string> shared_options{};
  bool with_scalar_times = false;
  std::function<void(const std::vector<std::string>&)> warn{};
  std::function<void(const std::string&)> show_progress{};
};

/// Puts the same positions to each player, on one thread. Throws InputError and RunFailure.
Trials compare(ComparePlan plan);

}  // namespace roundrobin
