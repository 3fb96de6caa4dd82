#pragma once

// `analyze --from`: one decision of a stored game, made again as it was made there.

#include "tournament/commands/plan.hpp"

namespace roundrobin {

struct RepeatPlan {
  Folder folder;
  GameId game = 0;
  /// The moves made before it, the opening included.
  Count ply = 0;
  /// The name of the player whose turn it was, or a spec to take its place.
  std::string player;
  /// Limits to override the folder's, as in Plan.
  std::map<std::string, std::string> settings{};
  /// For all that an outside program is sent.
  std::optional<std::filesystem::path> requests{};
};

/// The player gets its stream of that game, and is first asked about its earlier turns there.
/// Throws InputError.
Analysis repeat_decision(const RepeatPlan& plan, std::vector<std::string>& warnings);

/// A sentence that ends with the command. Empty if no command can start that player.
std::string command_to_repeat(const Folder& folder, GameId game, const Forfeit& forfeit,
                              const Entrant& player);

}  // namespace roundrobin
