#pragma once

#include "tournament/referee/game_type.hpp"

namespace roundrobin::python {

/// What PythonHost::referee asks for. Games that need Python are played by a Worker for each
/// thread, unless the caller asked for one thread or this is Windows. It must be dropped by the
/// thread that made it. Needs no lock.
std::unique_ptr<Referee> referee_on_all_cores(const GameType& game, const Terms& terms,
                                              const std::vector<Spec>& players, unsigned threads);

}  // namespace roundrobin::python
