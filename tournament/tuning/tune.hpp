#pragma once

#include "tournament/roundrobin.hpp"

namespace roundrobin {

struct TunePlan {
  /// With one player, or none to resume. Its settings are those of the confirming test.
  Plan plan{};
  /// Each `NAME=LOW..HIGH`.
  std::vector<std::string> parameters{};
  /// With none, it plays against itself.
  std::vector<std::string> opponents{};
  /// The budget, as it was typed.
  std::optional<std::string> games{};
};

/// As the calls of roundrobin.hpp.
Results tune(const TunePlan& plan, const Observer& observer, std::stop_token stop);

}  // namespace roundrobin
