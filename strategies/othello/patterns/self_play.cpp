#include "strategies/othello/patterns/self_play.hpp"

#include "engine/othello/kernels/lanes.hpp"

namespace roundrobin::othello {

std::vector<Example> self_play(const SelfPlay& how, Random random) {
  struct Step {
    Position position;
    float value;
    /// Whether the next position's margin says nothing about this one's.
    bool is_final;
    bool moves_again;
  };
  const std::size_t random_plies = 1 + random.below(how.most_random_plies);
  std::vector<Step> steps;
  for (Position position = kStartPosition; position.legal_moves() != 0;) {
    const Advice advice = how.advise(position);
    const Bitboard moves = position.legal_moves();
    const Square move =
        steps.size() < random_plies || random.below(how.blunder_one_in) == 0
            ? nth_square(moves, random.below(static_cast<std::size_t>(count(moves))))
            : advice.move;
    const Position next = position.after(move);
    steps.push_back({.position = position,
                     .value = advice.margin,
                     .is_final = advice.is_exact || move != advice.move,
                     .moves_again = next.legal_moves() == 0});
    position = steps.back().moves_again ? next.passed() : next;
  }
  steps.back().is_final = true;

  std::vector<Example> examples;
  float margin = 0;
  for (std::size_t i = steps.size(); i-- > 0;) {
    const auto& [position, value, is_final, moves_again] = steps[i];
    const float later = moves_again ? margin : -margin;
    margin = is_final ? value : value + (how.lambda * (later - value));
    examples.push_back({.position = position, .margin = margin});
  }
  return examples;
}

}  // namespace roundrobin::othello
