#include "tournament/commands/compare.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "tournament/commands/analyze.hpp"
#include "tournament/commands/compare_rows.hpp"
#include "tournament/commands/measure.hpp"
#include "tournament/commands/plan.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/report/compare_report.hpp"
#include "tournament/report/compare_savings.hpp"
#include "tournament/run/programs.hpp"
#include "tournament/settings/table.hpp"
#include "tournament/store/compare_folder.hpp"

namespace roundrobin {
namespace {

/// The game's usual players have values of their own only as defaults.
void set_for_all(const std::string& assignment, bool are_usual, std::vector<Spec>& players,
                 Config& config) {
  const std::string option = assignment.substr(0, assignment.find('='));
  bool is_used = false;
  for (Spec& player : players) {
    is_used |= option == "depth" && takes_depth_in_command(player);
    if (!player.options().has(option)) continue;
    if (player.is_typed(option) && !are_usual)
      throw InputError(fmt::format("{} has a {} of its own; leave that or --{} out", player.name(),
                                   option, option));
    const std::string before = player.options().text(option);
    player.set(assignment);
    if (player.is_preset(option) && player.options().text(option) != before) {
      config.warnings.push_back(fmt::format("--{0} gives {1} {2}, where it stands for {0}={3}",
                                            option, player.name(), assignment, before));
    }
    is_used = true;
  }
  if (!is_used)
    throw InputError(fmt::format("none of these players has a {0}; leave --{0} out", option));
}

void check_fits_compare(const ComparePlan& plan, const Environment& environment) {
  const Plan& shared = plan.plan;
  if (shared.resume || shared.reuse || shared.config || shared.assume_unchanged)
    throw InputError("compare takes no resume, reuse, config or assume_unchanged; leave them out");
  if (plan.sample == 0 || plan.sample > kMostPositions)
    throw InputError(
        fmt::format("a sample has from 1 to {} positions; give such a number", kMostPositions));
  for (const Setting& setting : all_settings()) {
    if (std::ranges::count(kUnscheduledScopes, setting.scope) == 0 && setting.key != "plies" &&
        environment.is_typed(setting.flag()))
      throw InputError(fmt::format("{} is no setting of compare; leave it out", setting.flag()));
  }
}

std::optional<Count> shared_depth(const ComparePlan& plan) {
  constexpr std::string_view kKey = "depth=";
  constexpr std::int64_t kDeepest = 1000;
  for (const std::string& assignment : plan.shared_options) {
    if (assignment.starts_with(kKey))
      return parse_integer("--depth", assignment.substr(kKey.size()), 1, kDeepest);
  }
  return std::nullopt;
}

/// For the players and the techniques. Searches with one depth and evaluation share their trees.
void add_minimal_trees(const Positions& positions, const std::vector<Spec>& specs,
                       const Observer& observer, Measurements& measured) {
  std::map<std::string, std::vector<Boards>> known;
  for (const std::vector<CompareRow>* rows : {&measured.players, &measured.techniques}) {
    for (const CompareRow& row : *rows) {
      const Spec& spec = specs[row.series];
      if (spec.command() || !spec.options().has("eval")) continue;
      observer.progress({.status = "the minimal trees of " + row.name});
      const std::string terms = options_without(spec, {"order", "table", "deepen", "ties"});
      if (known[terms].empty()) known[terms] = positions.minimal_trees(spec);
      for (std::size_t index = 0; index < known[terms].size(); ++index)
        measured.series[row.series].answers[index].minimal_boards = known[terms][index];
    }
  }
}

/// One file for the players, and one for each other list of rows.
void store_tidy_tables(const Measurements& measured, const Folder& folder) {
  for (const auto& [file, rows] : {std::pair("positions.csv", &measured.players),
                                   {"positions_by_depth.csv", &measured.depths},
                                   {"positions_by_technique.csv", &measured.techniques}}) {
    if (rows->empty()) continue;
    replace_file(folder.path / file, [&, &listed = *rows](const OutputFile& out) {
      out.append(csv_text({.columns = tidy_columns()}));
      for (std::size_t id = 0; id < measured.positions.size(); ++id) {
        for (const CompareRow& row : listed) out.append(csv_line(tidy_row(measured, id, row)));
      }
    });
  }
}

}  // namespace

Measurements measure_players(const ComparePlan& plan, const Observer& observer) {
  Settings settings = settings_of(plan.plan);
  check_fits_compare(plan, settings.environment);
  settings.values["threads"] = "1";
  Config config = resolve_game(settings);

  const GameType::Description& game = config.game->about;
  const bool are_usual = settings.players.empty();
  if (are_usual && plan.with_techniques) {
    settings.players.push_back({.spec = "alphabeta=alphabeta:depth=6"});
  } else if (are_usual) {
    for (const std::string& spec : game.defaults.compared)
      settings.players.push_back({.spec = spec});
  }
  std::vector<Spec> players = resolve_specs(*config.game, settings);
  if (players.empty()) throw InputError("there is nobody to compare; name some players");
  for (const std::string& assignment : plan.shared_options)
    set_for_all(assignment, are_usual, players, config);
  CompareRows rows(game.name, shared_depth(plan));
  for (const Spec& player : players) config.enter({rows.ready(player)});
  prepare_programs(config, {});

  const auto positions = plan.positions ? read_positions(config, *plan.positions,
                                                         resolve_plies(settings.value("plies")))
                                        : config.game->positions(config);
  if (!plan.positions) {
    // Where there is a maximum to find, a position without any play would test nothing.
    positions->add_sample(
        Spec(game.name, game.defaults.sparring), plan.sample, Random(config.seed).fork("sample"),
        game.defaults.exact.empty() ? Positions::Sampling::All : Positions::Sampling::Playable);
    if (settings.value("plies"))
      config.warnings.emplace_back("--plies has no effect without --positions");
  }
  tell_warnings(config.warnings, observer);

  Measurements measured{.game = game.name,
                        .rules = config.rules.to_string(),
                        .seed = config.seed,
                        .segment = begin_segment(config.command, 1)};
  for (std::size_t index = 0; index < positions->size(); ++index) {
    measured.positions.push_back(positions->text(index));
    measured.games.push_back(positions->game_of(index));
    if (const auto phase = positions->phase(index)) measured.phases.push_back(*phase);
  }
  for (const Spec& player : players) measured.players.push_back(rows.of_player(player));
  measured.depths = rows.at_every_depth(players);
  if (plan.with_techniques) measured.techniques = rows.technique_by_technique(players);
  if (!game.defaults.exact.empty()) {
    measured.exact = rows.series_of(Spec(game.name, game.defaults.exact));
    measured.budgets = rows.at_every_budget(players);
  }
  measure(
      config, *positions, rows.specs(), plan.with_scalar_times,
      [&](const std::string& status) { observer.progress({.status = status}); }, measured);
  add_minimal_trees(*positions, rows.specs(), observer, measured);
  return measured;
}

Results results_of(const Measurements& measured) {
  Results results = results_of(report(measured, false));
  results.text = [brief = report(measured, true), full = results.text](const Style& style) {
    return style.is_brief() ? render(brief, style) : full(style);
  };
  return results;
}

Results compare(const ComparePlan& plan, const Observer& observer, std::stop_token stop) {
  return until_stopped(std::move(stop), [&] {
    check_destination(plan.plan);
    const Measurements measured = measure_players(plan, observer);
    if (measured.was_busy) observer.warning(std::string(kBusyWarning));
    Results results = results_of(measured);
    observer.results(results);
    if (const auto folder = make_folder(plan.plan, "compare")) {
      store_measurements(measured, results.text({.format = Format::Json}), *folder);
      store_tidy_tables(measured, *folder);
      results.folder = folder->path;
      observer.note("Saved in " + folder->path.string());
    }
    return results;
  });
}

}  // namespace roundrobin
