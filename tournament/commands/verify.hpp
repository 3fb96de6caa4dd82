#pragma once

#include <optional>
#include <string>

#include "tournament/format/document.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

struct Verification {
  Count games = 0;
  Count planned_games = 0;
  bool has_summary = false;
  /// Whether it holds every game, or those up to a sequential test's verdict.
  bool is_finished = false;
  /// The first thing found wrong.
  std::optional<std::string> fault{};
  /// False for a game that is known only from its folder.
  bool has_rules = true;
};

enum class Extent : bool { Games, GamesAndSummary };

/// Replays every stored move by the rules, and rebuilds the summary from the games. It asks no
/// player for a move. Throws InputError if the folder is no result folder at all.
Verification verify(const Folder& folder, Extent scope = Extent::GamesAndSummary);

Document report(const Verification& verification);

}  // namespace roundrobin
