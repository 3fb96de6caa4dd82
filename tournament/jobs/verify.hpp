#pragma once

#include <optional>
#include <string>

#include "tournament/report/document.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

struct Verification {
  Count games = 0;
  Count planned_games = 0;
  bool has_summary = false;
  /// The first thing found wrong.
  std::optional<std::string> fault{};
};

/// Replays every stored move by the rules, and rebuilds the summary from the games. It asks no
/// player for a move. Throws InputError if the folder is no result folder at all.
Verification verify(const Folder& folder);

Document report(const Verification& verification);

}  // namespace roundrobin
