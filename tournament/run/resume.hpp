#pragma once

#include <functional>

#include "tournament/run/scorer.hpp"
#include "tournament/settings/config.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// How much of a log stands as it is.
struct KeptGames {
  std::uintmax_t bytes = 0;
  /// The stored games that are to be played now. The first of them comes after those bytes.
  Count to_play = 0;
  /// All the others, wherever they are.
  Count good = 0;
};

/// Gives the scorer, and shows to `note`, a folder's games up to the first that is to be played
/// now. Throws InputError, saying why, if `config` would not go on as the stored run began: it may
/// only have more games. Marks in it the files that programs write.
KeptGames take_stored_games(const Folder& folder, const Manifest& stored, Config& config,
                            Schedule& schedule, Scorer& scorer,
                            const std::function<void(const Record&)>& note);

}  // namespace roundrobin
