#include "tournament/jobs/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/core/text.hpp"
#include "engine/platform/machine.hpp"
#include "tournament/jobs/analyze.hpp"
#include "tournament/jobs/measure.hpp"
#include "tournament/jobs/programs.hpp"

namespace roundrobin {
namespace {

/// The game's usual players have values of their own only as defaults.
void set_for_all(const std::string& assignment, bool are_usual, Config& config) {
  const std::string option = assignment.substr(0, assignment.find('='));
  bool is_used = false;
  for (Entrant& player : config.players) {
    if (!player.spec.options().has(option)) continue;
    if (player.spec.is_typed(option) && !are_usual)
      throw InputError(fmt::format("{} has a {} of its own; leave that or --{} out", player.name,
                                   option, option));
    const std::string before = player.spec.options().text(option);
    player.spec.set(assignment);
    if (player.spec.is_preset(option) && player.spec.options().text(option) != before) {
      config.warnings.push_back(fmt::format("--{0} gives {1} {2}, where it stands for {0}={3}",
                                            option, player.name, assignment, before));
    }
    is_used = true;
  }
  if (!is_used)
    throw InputError(fmt::format("none of these players has a {0}; leave --{0} out", option));
}

/// The specs to measure: each once, however many rows show it.
class Bench {
 public:
  Contender contender(const std::string& name, const Spec& spec) {
    Contender made{.name = name, .series = series_of(spec), .depth = spec.depth()};
    if (spec.has_random_ties()) made.twin = series_of(spec.with(Option::Role::Ties, "first"));
    return made;
  }

  std::size_t series_of(const Spec& spec) {
    const auto [entry, is_new] = known_.emplace(spec.to_string(), specs.size());
    if (is_new) specs.push_back(spec);
    return entry->second;
  }

  std::vector<Spec> specs;

 private:
  std::map<std::string, std::size_t> known_;
};

std::vector<Contender> at_every_depth(const std::vector<Entrant>& players, Bench& bench) {
  std::vector<Contender> rows;
  for (const Entrant& player : players) {
    // A name such as wdiff5 is not true of other depths.
    const std::string label =
        std::ranges::any_of(player.name, is_digit) ? player.spec.kind() : player.name;
    for (Count depth = 1; depth <= player.spec.depth(); ++depth) {
      const Contender row =
          bench.contender(label, player.spec.with(Option::Role::Depth, std::to_string(depth)));
      if (std::ranges::count(rows, row.series, &Contender::series) == 0) rows.push_back(row);
    }
  }
  std::ranges::stable_sort(rows, {}, &Contender::depth);
  return rows;
}

}  // namespace

Trials compare(ComparePlan plan) {
  Config config = resolve_game(plan.settings);
  const GameType::Description& game = config.game->about;
  const bool are_usual = plan.settings.players.empty();
  if (are_usual) {
    for (const std::string& spec : game.defaults.compared)
      plan.settings.players.push_back({.spec = spec});
  }
  std::vector<Entrant>& players = config.players = resolve_players(*config.game, plan.settings);
  if (players.empty()) throw InputError("there is nobody to compare; name some players");
  for (const std::string& assignment : plan.shared_options)
    set_for_all(assignment, are_usual, config);
  prepare_programs(config, 1, {});

  const auto positions = plan.positions
                             ? read_positions(config, *plan.positions, resolve_plies(plan.settings))
                             : config.game->positions(config);
  if (!plan.positions) {
    // Where there is a maximum to find, a position without any play would test nothing.
    positions->add_sample(
        Spec(game.name, game.defaults.sparring), plan.sample, Random(config.seed).fork("sample"),
        game.defaults.exact.empty() ? Positions::Sampling::All : Positions::Sampling::Playable);
    if (plan.settings.plies)
      config.warnings.emplace_back("--plies has no effect without --positions");
  }
  plan.warn(config.warnings);

  Trials trials{.game = game.name,
                .rules = config.rules.to_string(),
                .seed = config.seed,
                .stint = begin_stint(config.command, 1)};
  for (std::size_t index = 0; index < positions->size(); ++index) {
    trials.positions.push_back(positions->text(index));
    trials.games.push_back(positions->game_of(index));
  }
  Bench bench;
  for (const Entrant& player : players)
    trials.players.push_back(bench.contender(player.name, player.spec));
  trials.depths = at_every_depth(players, bench);
  if (!game.defaults.exact.empty())
    trials.exact = bench.series_of(Spec(game.name, game.defaults.exact));
  measure(config, *positions, bench.specs, plan.with_scalar_times, plan.show_progress, trials);
  return trials;
}

}  // namespace roundrobin
