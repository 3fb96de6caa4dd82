#pragma once

#include <functional>
#include <string>

#include "engine/core/random.hpp"
#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// What the built-in weights were made from.
inline constexpr Count kUsualTrainingGames = 300'000;
inline constexpr Count kMostTrainingGames = 4'000'000;

/// Fits the pattern evaluation from nothing, by generations of self-play, and returns the weights
/// file. It depends only on the games and the seed. `tell` gets a line about each generation.
std::string train(Count games, Seed seed, unsigned threads,
                  const std::function<void(std::string_view)>& tell);

}  // namespace roundrobin
