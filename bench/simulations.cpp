#include "bench/simulations.hpp"

#include <fmt/format.h>

#include <cmath>
#include <filesystem>
#include <numbers>

#include "engine/othello/othello.hpp"
#include "engine/platform/machine.hpp"
#include "tournament/results/summary.hpp"
#include "tournament/roundrobin.hpp"
#include "tournament/settings/settings.hpp"
#include "tournament/stats/paired.hpp"
#include "tournament/stats/threshold.hpp"

namespace roundrobin {
namespace {

double normal(Random& random) {
  const double radius = std::sqrt(-2 * std::log(1 - random.unit()));
  return radius * std::cos(2 * std::numbers::pi * random.unit());
}

/// A world's games, put through the real tally and summary.
class Simulation {
 public:
  using Values = std::map<std::string, std::string>;

  Simulation(const World& world, Values settings)
      : world_(world), config_(config_of(world, std::move(settings))) {}
  Simulation(const World& world, Count games)
      : Simulation(world, {{"games", std::to_string(games)}}) {}

  [[nodiscard]] Summary run(Random random) const {
    Schedule schedule = config_.schedule();
    Tally tally(config_, schedule);
    std::vector<Elo> form = world_.strengths;
    Elo bias = 0;
    Record record;
    for (GameId id = 0; id < schedule.games(); ++id) {
      if (id == 0 || schedule.fixture(id).round != record.fixture.round) {
        bias = world_.seat_bias * normal(random);
        for (std::size_t i = 0; i < form.size(); ++i)
          form[i] = world_.strengths[i] + (world_.affinity * normal(random));
      }
      record.fixture = schedule.fixture(id);
      record.moves = std::to_string(id);
      const Elo lead = form[record.fixture.players[0]] - form[record.fixture.players[1]] + bias +
                       elo_of(random.unit());
      record.places = {lead < -world_.draw_margin ? 2 : 1, lead > world_.draw_margin ? 2 : 1};
      tally.add(record);
      schedule.add_result(record);
    }
    tally.finish();
    return summarise(config_, tally);
  }

 private:
  static Config config_of(const World& world, Values values) {
    Settings settings{.values = std::move(values)};
    settings.values["openings"] = "none";
    for (std::size_t i = 0; i < world.strengths.size(); ++i)
      settings.players.push_back({.name = std::to_string(i), .spec = "random"});
    return resolve(settings);
  }

  const World& world_;
  Config config_;
};

/// Another player, with its ties drawn from further along its stream: a change that cannot alter
/// its strength.
const RegisterStrategy<othello::Othello> kReshuffled(
    {.name = "reshuffled",
     .help = "the same play with other ties",
     .options = {Option::choice("of", "the player", {"wdiff1", "diff1", "easy"})}},
    [](const Options& options) -> Player<othello::Othello> {
      const auto player =
          Spec("othello", options.text("of") + ":ties=random").make_player<othello::Othello>();
      return {.choose = [=](const othello::View& view, Turn& turn) {
        turn.random.next();
        return player.choose(view, turn);
      }};
    });

}  // namespace

std::vector<World> worlds() {
  return {{.name = "independent games", .strengths = {0, 40, 100, 180}},
          {.name = "pairs that split",
           .strengths = {0, 40, 100, 180},
           .seat_bias = 400,
           .draw_margin = 15},
          {.name = "shared openings",
           .strengths = {0, 30, 60, 120, 180, 240},
           .seat_bias = 100,
           .affinity = 200,
           .draw_margin = 15},
          {.name = "many draws",
           .strengths = {0, 40, 100, 180},
           .seat_bias = 100,
           .affinity = 50,
           .draw_margin = 150},
          {.name = "two players",
           .strengths = {0, 150},
           .seat_bias = 200,
           .affinity = 150,
           .draw_margin = 15},
          {.name = "lopsided",
           .strengths = {0, 300, 600, 1000},
           .seat_bias = 100,
           .affinity = 100,
           .draw_margin = 15}};
}

Truth truth_of(const World& world, Count games) {
  const Summary summary = Simulation(world, games).run(Random(0).fork("truth"));
  Truth truth{
      .scores = {}, .ratings = {}, .first_seat = summary.first_seat().value_or(Estimate()).score};
  for (const PlayerSummary& player : summary.players) truth.ratings.push_back(player.rating.elo);
  for (const PairSummary& pair : summary.pairs) {
    truth.scores.push_back(pair.estimate.score);
    truth.is_middling &= std::abs(pair.estimate.score - 0.5) <= 0.3 &&
                         4 * pair.pentanomial.value_or(Pentanomial{})[2] <= 3 * pair.rounds;
  }
  return truth;
}

Coverage coverage(const World& world, const Truth& truth, Count games, int trials) {
  const Simulation simulation(world, games);
  Coverage covered;
  for (int trial = 0; trial < trials; ++trial) {
    const Summary summary = simulation.run(Random(games).fork(static_cast<Seed>(trial)));
    for (std::size_t i = 0; i < truth.scores.size(); ++i) {
      const Estimate& estimate = summary.pairs[i].estimate;
      if (estimate.low <= truth.scores[i] && truth.scores[i] <= estimate.high) ++covered.scores;
    }
    // Figures marked as bounds get no allowance here.
    for (std::size_t i = 0; i < truth.ratings.size(); ++i) {
      const Rating& rating = summary.players[i].rating;
      if (std::abs(rating.elo - truth.ratings[i]) <= rating.margin) ++covered.ratings;
    }
    for (const auto& [gap, more_games] : summary.neighbours) {
      if (std::abs(gap.lead - (truth.ratings[gap.above] - truth.ratings[gap.below])) <= gap.margin)
        ++covered.gaps;
    }
    const Estimate first = summary.first_seat().value_or(Estimate());
    if (first.low <= truth.first_seat && truth.first_seat <= first.high) ++covered.first_seat;
  }
  return {.scores = covered.scores / trials / static_cast<double>(truth.scores.size()),
          .ratings = covered.ratings / trials / static_cast<double>(truth.ratings.size()),
          .gaps = covered.gaps / trials / static_cast<double>(truth.ratings.size() - 1),
          .first_seat = covered.first_seat / trials};
}

Ordering ordering(const std::string& schedule, Elo spread, Count games, int trials) {
  constexpr std::size_t kPlayers = 30;
  Simulation::Values settings = {{"schedule", schedule}, {"games", std::to_string(games)}};
  if (schedule == "adaptive")
    settings = {{"schedule", schedule},
                {"total_games", std::to_string(kPlayers * (kPlayers - 1) * games / 8 * 2)}};
  Ordering sums;
  for (int trial = 0; trial < trials; ++trial) {
    Random random = Random(games).fork(static_cast<Seed>(trial));
    World world{.name = "a class", .strengths = std::vector<Elo>(kPlayers)};
    Elo mean = 0;
    for (Elo& strength : world.strengths) mean += (strength = spread * normal(random)) / kPlayers;
    const Summary summary = Simulation(world, settings).run(random);
    for (PlayerId a = 0; a < kPlayers; ++a) {
      const Rating& rating = summary.players[a].rating;
      if (std::abs(rating.elo - (world.strengths[a] - mean)) <= rating.margin) ++sums.covered;
      for (PlayerId b = 0; b < a; ++b) {
        const double agreement = (rating.elo - summary.players[b].rating.elo) *
                                 (world.strengths[a] - world.strengths[b]);
        if (agreement <= 0) sums.misplaced += agreement < 0 ? 1 : 0.5;
      }
    }
    sums.games = summary.games;
  }
  return {.games = sums.games,
          .misplaced = sums.misplaced / trials,
          .covered = sums.covered / trials / kPlayers};
}

double change_coverage(std::size_t opponents, double touched, Count games, int trials) {
  constexpr Elo kChange = -30;
  // Only the touched games can show the change, so they show all the more of it.
  const double chance_if_touched = 0.5 + ((score_of(kChange) - 0.5) / touched);
  Random random = Random(games).fork(opponents);
  double covered = 0;
  for (int trial = 0; trial < trials; ++trial) {
    PairedSample sample;
    for (Round round = 0; round < games / 2; ++round) {
      Count before = 0;
      Count after = 0;
      for (std::size_t game = 0; game < 2 * opponents; ++game) {
        const bool won = random.unit() < 0.5;
        const bool wins = random.unit() < touched ? random.unit() < chance_if_touched : won;
        before += 2 * Count{won};
        after += 2 * Count{wins};
      }
      sample.add(2 * opponents, before, after);
    }
    const EloChange change = sample.change();
    if (change.low.value_or(kChange) <= kChange && kChange <= change.high.value_or(kChange))
      ++covered;
  }
  return covered / trials;
}

MarkErrors mark_errors(double threshold, int trials) {
  const std::vector<Count> looks = doubling_looks(20, 320);
  Random random(static_cast<Seed>(100 * threshold));
  MarkErrors errors;
  for (int trial = 0; trial < trials; ++trial) {
    Sample sample;
    for (const Count games : looks) {
      while (sample.games() < static_cast<double>(games)) {
        const auto first = Count{random.unit() < threshold};
        sample.add(2, 2 * (first + Count{random.unit() < threshold}));
      }
      if (is_within_chance(sample.estimate(), threshold, looks.size())) continue;
      (reaches(sample.score(), threshold) ? errors.above : errors.below) += 1.0 / trials;
      break;
    }
  }
  return errors;
}

SprtErrors sprt_errors(const Sprt& sprt, Verdict truth, double split, int trials) {
  // One round in ten has a draw. Those that do not split are shared so as to give the score.
  const double score = score_of(truth == Verdict::H0 ? sprt.elo0 : sprt.elo1);
  const double sweeps = (0.9 - split) / 2;
  const std::array<double, 5> chances = {sweeps + 0.5 - score, 0.05, split, 0.05,
                                         sweeps + score - 0.5};
  Random random = Random(0).fork(name_of(truth));
  SprtErrors errors;
  for (int trial = 0; trial < trials; ++trial) {
    Pentanomial counts{};
    Meeting meeting;
    Verdict verdict = Verdict::Undecided;
    while (verdict == Verdict::Undecided) {
      std::size_t outcome = 0;
      for (double left = random.unit(); outcome < 4 && left >= chances[outcome]; ++outcome)
        left -= chances[outcome];
      ++counts[outcome];
      meeting.sample.add(2, outcome);
      verdict = sprt.verdict(counts, 1, sprt.llr(counts));
    }
    if (verdict != truth) ++errors.rate;
    Summary summary{.pairs = {summarise(meeting, {})}};
    summary.widen(kWideningAfterVerdict);
    const Estimate& estimate = summary.pairs[0].estimate;
    if (estimate.low <= score && score <= estimate.high) ++errors.coverage;
  }
  return {.rate = errors.rate / trials, .coverage = errors.coverage / trials};
}

double false_alarm_rate(Count games, int trials) {
  const std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                       fmt::format("roundrobin-calibration-{}", secret_seed());
  Plan baseline{.players = {"random", "medium"},
                .settings = {{"games", std::to_string(games)}, {"threads", "1"}},
                .out = folder};
  CheckPlan plan{.baseline = folder, .threads = 1};
  for (const std::string_view spec : {"wdiff1", "diff1", "easy"}) {
    baseline.players.push_back(fmt::format("{0}={0}:ties=random", spec));
    plan.replacements.push_back(fmt::format("{0}=reshuffled:of={0}", spec));
  }
  double alarms = 0;
  for (int trial = 0; trial < trials; ++trial) {
    baseline.settings["seed"] = std::to_string(trial);
    run(baseline);
    if (check(plan).verdict == Results::Verdict::Failed) ++alarms;
    std::filesystem::remove_all(folder);
  }
  return alarms / trials;
}

}  // namespace roundrobin
