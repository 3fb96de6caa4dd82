#pragma once

#include <functional>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/othello/position.hpp"

namespace roundrobin::othello {

/// A position, and the final margin in discs that it should be valued at.
struct Example {
  Position position;
  float margin;
};

/// What a search makes of a position.
struct Advice {
  Square move;
  float margin;
  bool is_exact;
};

struct SelfPlay {
  std::function<Advice(Position)> advise;
  /// Random moves at the start, and now and then later, lead to the lopsided positions that every
  /// search meets.
  std::size_t most_random_plies;
  std::size_t blunder_one_in;
  /// The share of a position's label that comes from the next one's.
  float lambda;
};

/// The positions of one game, from the last to the first. Those near the end have their exact
/// scores, and the others a blend of the searches that follow them (Sutton's TD(lambda)).
std::vector<Example> self_play(const SelfPlay& how, Random random);

}  // namespace roundrobin::othello
