#pragma once

#include <functional>
#include <string>

#include "engine/core/random.hpp"
#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// What the built-in weights were made from.
inline constexpr Count kUsualTrainingGames = 300'000;
inline constexpr Count kUsualChampionGames = 4'000'000;
inline constexpr Count kMostTrainingGames = 4'000'000;

struct TrainingPlan {
  Count games = 0;
  Seed seed = 0;
  unsigned threads = 1;
  /// Gets a line now and then.
  std::function<void(std::string_view)> tell{};
};

// Each fits weights from nothing, by generations of self-play, and returns their file. It depends
// only on the games and the seed.

std::string train_patterns(const TrainingPlan& plan);
std::string train_champion(const TrainingPlan& plan);

}  // namespace roundrobin
