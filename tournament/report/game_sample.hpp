#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tournament/results/accuracy.hpp"
#include "tournament/results/summary.hpp"
#include "tournament/results/survey.hpp"

namespace roundrobin {

inline constexpr std::size_t kMostBytesOfPage = 5'990'000;

/// The games that a page may replay, as JSON that can end no element.
struct GameSample {
  /// An object with the game, the players, their results and their blunders.
  std::string field{};
  /// The most wanted first.
  std::vector<std::string> games{};
  /// A sentence about a page that has room for so many of them.
  std::function<std::string(Count)> extent{};
};

/// About how many of this run's games are worth keeping for the page.
std::size_t sample_size(const Manifest& manifest);

/// Without its `extent`. Throws InputError if a game is not legal.
GameSample game_sample(const Manifest& manifest, const std::vector<Survey::Sampled>& sample,
                       const std::vector<PairSummary>& pairs, const std::vector<Blunder>& blunders,
                       const JudgedGames& judged);

}  // namespace roundrobin
