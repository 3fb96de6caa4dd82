#include <fmt/format.h>

#include <cmath>
#include <memory>

#include "engine/core/workers.hpp"
#include "strategies/othello/champion/fit.hpp"
#include "strategies/othello/champion/spreads.hpp"
#include "tournament/commands/train.hpp"
#include "tournament/format/cells.hpp"

namespace roundrobin {
namespace {

using othello::Example;

/// The latest examples, in no order.
class Memory {
 public:
  explicit Memory(std::size_t size) : size_(size) { examples_.reserve(size); }

  void add(const Example& example) {
    if (examples_.size() < size_) examples_.emplace_back();
    examples_[added_++ % size_] = example;
  }

  [[nodiscard]] std::span<const Example> all() const { return examples_; }

 private:
  std::size_t size_;
  std::size_t added_ = 0;
  std::vector<Example> examples_;
};

void fit_network(const TrainingPlan& plan, othello::NetworkWeights& weights) {
  constexpr Count kGamesInJob = 20;
  constexpr Count kLessonsFromGame = 200;
  constexpr Count kReports = 20;
  const Random random = Random(plan.seed).fork("network");
  const auto generations = static_cast<Count>(std::ceil(std::sqrt(plan.games) / 4));
  othello::NetworkFit fit(random.fork("start"));
  Memory memory(std::max<Count>(4 * plan.games, 100'000));
  Count to_learn = 0;
  // Each generation plays while the one before is learnt, so the last has no games.
  for (Count generation = 0; generation <= generations; ++generation) {
    const auto games_before = [&](Count one) {
      return plan.games * std::min(one, generations) / generations;
    };
    const Count first = games_before(generation);
    const Count end = games_before(generation + 1);
    // Many quick games teach most at first, and better ones later.
    const othello::Depth depth = 3 * generation < 2 * generations ? 1 : 3;
    const auto pace =
        static_cast<float>(generations + 1 - generation) / static_cast<float>(generations);
    fit.write(weights);
    double error = 0;
    std::vector<Example> fresh;
    const auto learn_or_play = [&](Count job, std::vector<Example>& found) {
      found.clear();
      if (job == 0) {
        if (to_learn > 0)
          error = fit.learn(memory.all(), to_learn, pace, random.fork("fit").fork(generation));
        return;
      }
      const Count from = first + ((job - 1) * kGamesInJob);
      for (Count game = from; game < std::min(end, from + kGamesInJob); ++game) {
        const auto examples = othello::examples_from_a_game(weights, depth, random.fork(game));
        found.insert(found.end(), examples.begin(), examples.end());
      }
    };
    Workers<std::vector<Example>>(2 + ((end - first) / kGamesInJob), plan.threads, learn_or_play)
        .read_all([&](const std::vector<Example>& found) {
          fresh.insert(fresh.end(), found.begin(), found.end());
        });
    for (const Example& example : fresh) memory.add(example);
    to_learn = kLessonsFromGame * (end - first);
    if (generation > 0 && generation * kReports % generations < kReports)
      plan.tell(fmt::format("Generation {} of {}: {} so far; error {:.2f} discs", generation,
                            generations, counted(first, "game"), error));
  }
  fit.write(weights);
}

othello::Spreads fit_spreads(const TrainingPlan& plan, const othello::NetworkWeights& weights) {
  constexpr Count kGamesForPosition = 1000;
  constexpr Count kMostEmpty = 59;
  constexpr Count kFewestEmpty = 8;
  const Count positions = plan.games / kGamesForPosition;
  plan.tell(fmt::format("Fitting ProbCut to {}", counted(positions, "position")));
  std::vector<othello::DepthValues> sample;
  Workers<othello::DepthValues>(positions, plan.threads, [&](Count job, auto& found) {
    found = othello::values_by_depth(
        weights, static_cast<int>(kMostEmpty - (job % (kMostEmpty + 1 - kFewestEmpty))),
        Random(plan.seed).fork("spreads").fork(job));
  }).read_all([&](const othello::DepthValues& found) { sample.push_back(found); });
  return othello::spreads_of(sample);
}

}  // namespace

std::string train_champion(const TrainingPlan& plan) {
  const auto weights = std::make_unique<othello::ChampionWeights>();
  fit_network(plan, weights->network);
  weights->spreads = fit_spreads(plan, weights->network);
  return {reinterpret_cast<const char*>(weights.get()), sizeof *weights};
}

}  // namespace roundrobin
