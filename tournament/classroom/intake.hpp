#pragma once

#include "tournament/classroom/recipe.hpp"
#include "tournament/roundrobin.hpp"
#include "tournament/settings/config.hpp"

namespace roundrobin {

struct IntakePlan {
  /// An archive or a folder.
  std::filesystem::path download;
  std::filesystem::path out;
  Recipe recipe;
  std::string adapter{};
  /// The class list, for those who handed in nothing.
  std::optional<std::filesystem::path> students{};
  Seconds build_time{120};
  /// The memory and the sandbox of a build.
  Limits limits{};
  unsigned threads = 1;
};

/// Writes a folder for each student and roster.csv, or brings them up to date. Throws InputError or
/// RunFailure.
Results intake(const IntakePlan& plan, const Observer& observer);

}  // namespace roundrobin
