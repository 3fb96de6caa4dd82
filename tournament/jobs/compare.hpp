#pragma once

#include <optional>
#include <string>

#include "tournament/report/document.hpp"
#include "tournament/run/settings.hpp"

namespace roundrobin {

struct ComparePlan {
  /// With no players, the game's usual ones.
  Settings settings{};
  /// A file; otherwise `sample` seeded positions.
  std::optional<std::string> positions{};
  std::size_t sample = 0;
  std::optional<std::string> budget{};
};

/// Puts the same positions to each player, on one thread. Throws InputError.
Document compare(ComparePlan plan);

}  // namespace roundrobin
