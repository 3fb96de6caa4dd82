#include "tournament/commands/train.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/workers.hpp"
#include "strategies/othello/patterns/training.hpp"
#include "tournament/format/cells.hpp"

namespace roundrobin {

std::string train_patterns(const TrainingPlan& plan) {
  using Examples = std::vector<othello::Example>;
  // Early generations play badly, so they get few of the games.
  constexpr std::array<Count, 9> kPercentOfGames = {1, 1, 2, 3, 5, 8, 12, 23, 45};

  std::vector<othello::Weight> weights(othello::PatternWeights::extent);
  std::vector<othello::PhaseFit> fits;
  while (fits.size() < othello::kPhases) fits.emplace_back(fits.size());
  Examples previous;
  for (std::size_t generation = 0; generation < kPercentOfGames.size(); ++generation) {
    const Random random = Random(plan.seed).fork(generation);
    const Count played = plan.games * kPercentOfGames[generation] / 100;
    Examples examples;
    Workers<Examples>(played, plan.threads, [&](Count game, Examples& found) {
      found = othello::examples_from_a_game(othello::PatternWeights(weights), random.fork(game));
    }).read_all([&](const Examples& found) {
      examples.insert(examples.end(), found.begin(), found.end());
    });

    const std::size_t fresh = examples.size();
    examples.insert(examples.end(), previous.begin(), previous.end());
    std::vector<double> errors;
    Workers<double>(fits.size(), plan.threads, [&](std::size_t phase, double& error) {
      error = fits[phase].learn(examples, random.fork("fit").fork(phase));
      fits[phase].write(weights);
    }).read_all([&](double error) { errors.push_back(error); });
    plan.tell(fmt::format("Generation {} of {}: {}; error in discs by phase, from the end: {:.1f}",
                          generation + 1, kPercentOfGames.size(), counted(played, "game"),
                          fmt::join(errors, " ")));
    examples.resize(fresh);
    previous = std::move(examples);
  }
  return {weights.begin(), weights.end()};
}

}  // namespace roundrobin
