#pragma once

#include <vector>

#include "engine/core/game.hpp"
#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// The players at one table.
using Seating = PerSeat<PlayerId>;

/// Tables at which every two players meet equally often: all possible ones or, where those are
/// too many, a seeded sample. With a gauntlet, only tables that include one of its players.
std::vector<Seating> choose_tables(std::size_t players, Seat seats,
                                   const std::vector<PlayerId>& gauntlet, Random random);

}  // namespace roundrobin
