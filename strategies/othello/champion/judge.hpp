#pragma once

#include "strategies/core/judgement.hpp"

namespace roundrobin::othello {

/// A Judge of every move: the champion estimates those with more than `horizon` empty squares, and
/// the solver judges the rest.
std::vector<Judgement> judge_whole_game(const Opening& play, int horizon);

}  // namespace roundrobin::othello
