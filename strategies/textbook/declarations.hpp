#pragma once

// The names and options that the searches have in every game.

#include "strategies/textbook/search.hpp"

namespace roundrobin::textbook {

enum class Ties : std::uint8_t { First, Random };

inline constexpr Depth kUsualDepth = 3;
inline constexpr std::int64_t kUsualPlayouts = 1000;
inline constexpr std::int64_t kMostPlayouts = 10'000'000;

Option ties_option();

Declaration declare_random();
Declaration declare_minimax(Option eval, Depth usual_depth = kUsualDepth);
Declaration declare_alphabeta(Option eval, Depth usual_depth = kUsualDepth);
Declaration declare_mcts();

}  // namespace roundrobin::textbook
