#pragma once

#include "strategies/core/judgement.hpp"

namespace roundrobin::othello {

/// A Judge whose horizon is the number of empty squares.
std::vector<Judgement> judge(const Opening& play, int horizon);

}  // namespace roundrobin::othello
