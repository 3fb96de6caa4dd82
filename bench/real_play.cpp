#include "bench/real_play.hpp"

#include <algorithm>
#include <cmath>

#include "tournament/commands/compare.hpp"
#include "tournament/report/compare_cells.hpp"
#include "tournament/results/accuracy.hpp"
#include "tournament/results/measured_figures.hpp"
#include "tournament/settings/config.hpp"
#include "tournament/settings/settings.hpp"

namespace roundrobin {
namespace {

/// One figure's intervals, trial by trial.
class Intervals {
 public:
  /// The figure is a quotient, and `weight` is its denominator.
  void add(const std::optional<Measured>& figure, double weight) {
    if (!figure) return;
    truth_.add(figure->value * weight, weight);
    if (figure->interval) intervals_.push_back(*figure->interval);
  }

  [[nodiscard]] double coverage() const {
    const auto held = std::ranges::count_if(intervals_, [&](const Range& each) {
      return each.low <= truth_.mean() && truth_.mean() <= each.high;
    });
    return static_cast<double>(held) /
           static_cast<double>(std::max<std::size_t>(intervals_.size(), 1));
  }

 private:
  ClusteredMean truth_;
  std::vector<Range> intervals_;
};

/// The first player's score in each of `trials` runs with seeds in a row, and in all together.
struct RummikubRuns {
  RummikubRuns(Settings settings, int first_seed, int trials) {
    settings.values["game"] = "rummikub";
    for (int seed = first_seed; seed < first_seed + trials; ++seed) {
      settings.values["seed"] = std::to_string(seed);
      const Config config = resolve(settings);
      const Schedule schedule = config.schedule();
      const auto referee = config.referee();
      Sample run;
      Record record;
      for (GameId id = 0; id < schedule.games();) {
        Count half_points = 0;
        for (int game = 0; game < 2; ++game) {
          record.fixture = schedule.fixture(id++);
          referee->play(schedule.opening(record.fixture.round), {}, record);
          half_points += record.half_points(record.fixture.players[0] == 0 ? 0 : 1);
        }
        run.add(2, half_points);
        all.add(2, half_points);
      }
      each.push_back(run.estimate());
    }
  }

  /// Of the points won in a round.
  [[nodiscard]] double variance() const { return all.scatter(all.score()) / all.rounds(); }
  [[nodiscard]] double margin() const { return (all.estimate().high - all.estimate().low) / 2; }

  std::vector<Estimate> each;
  Sample all;
};

}  // namespace

std::vector<KindCovered> compare_coverage(std::size_t positions, int trials) {
  Intervals pruning;
  Intervals ties;
  Intervals same_move;
  Intervals pruning_time;
  Intervals ties_time;
  for (int seed = 1; seed <= trials; ++seed) {
    const Measurements found =
        measure_players({.plan = {.settings = {{"seed", std::to_string(seed)}}},
                         .sample = positions,
                         .shared_options = {"depth=3"}});
    const Series& minimax = found.series[found.players[0].series];
    const Series& alphabeta = found.series[found.players[1].series];
    const Series& random_ties = found.series[found.players[2].series];
    pruning.add(boards_ratio(found, alphabeta, minimax), mean_boards(minimax).value_or(0));
    ties.add(boards_ratio(found, random_ties, alphabeta), mean_boards(alphabeta).value_or(0));
    pruning_time.add(time_ratio(found, alphabeta, minimax), mean_seconds(minimax));
    ties_time.add(time_ratio(found, random_ties, alphabeta), mean_seconds(alphabeta));
    same_move.add(
        share_of(found, random_ties, minimax,
                 [](const Answer& own, const Answer& other) { return own.move == other.move; }),
        1);
  }
  return {{"boards, alpha-beta to minimax", pruning.coverage()},
          {"boards, random ties to first", ties.coverage()},
          {"share of the same moves", same_move.coverage()},
          {"time, alpha-beta to minimax", pruning_time.coverage(), true},
          {"time, random ties to first", ties_time.coverage(), true}};
}

std::vector<KindCovered> move_quality_coverage(Count games, int trials) {
  constexpr int kHorizon = 7;
  Settings settings{
      .players = {{.spec = "random"}, {.spec = "wdiff1"}, {.spec = "expert:depth=1,endgame=6"}},
      .values = {{"games", std::to_string(games)}}};
  std::vector<Intervals> losses(settings.players.size());
  for (int seed = 1; seed <= trials; ++seed) {
    settings.values["seed"] = std::to_string(seed);
    const Config config = resolve(settings);
    const Schedule schedule = config.schedule();
    const auto referee = config.referee();
    std::vector<Accuracy> players(losses.size());
    Record record;
    for (GameId id = 0; id < schedule.games(); ++id) {
      record.fixture = schedule.fixture(id);
      referee->play(schedule.opening(record.fixture.round), {}, record);
      const auto judged = config.game->about.defaults.judge({.moves = record.moves}, kHorizon);
      for (Seat seat = 0; seat < 2; ++seat)
        players[record.fixture.players[seat]].add(record, seat, judged);
    }
    for (PlayerId id = 0; id < players.size(); ++id) {
      players[id].end_round();
      const ClusteredMean& loss = players[id].loss;
      losses[id].add(Measured{.value = loss.mean(), .interval = loss.interval()}, loss.count());
    }
  }
  std::vector<KindCovered> covered;
  covered.reserve(losses.size());
  for (PlayerId id = 0; id < losses.size(); ++id)
    covered.push_back(
        {"mean loss of `" + settings.players[id].spec.value_or("") + '`', losses[id].coverage()});
  return covered;
}

PilesEffect piles_effect(const std::string& player, const std::string& rival, Count games,
                         int trials) {
  Settings settings{.players = {{.spec = player}, {.spec = rival}},
                    .values = {{"games", std::to_string(games)}}};
  const RummikubRuns usual(settings, 1, trials);
  settings.add_rules("own-piles");
  const RummikubRuns piles(settings, 1 + trials, trials);
  const double truth = usual.all.score();
  const auto held = std::ranges::count_if(
      piles.each, [&](const Estimate& run) { return run.low <= truth && truth <= run.high; });
  const double split = 2 * std::min(truth, 1 - truth);
  return {.score = truth,
          .saving = usual.variance() / piles.variance(),
          .ceiling = usual.variance() / (split * (1 - split)),
          .covered = static_cast<double>(held) / trials,
          .bias = piles.all.score() - truth,
          .bias_margin = std::hypot(usual.margin(), piles.margin())};
}

}  // namespace roundrobin
