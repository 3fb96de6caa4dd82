#pragma once

#include "tournament/jobs/scorer.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// Gives the scorer the games that a folder holds, and returns their size in the log. Throws
/// InputError, saying why, if `config` would not go on as the stored run began: it may only have
/// more games.
std::uintmax_t take_stored_games(const Folder& folder, const Config& config,
                                 const Schedule& schedule, unsigned threads, Scorer& scorer);

}  // namespace roundrobin
