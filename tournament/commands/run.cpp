#include "tournament/commands/run.hpp"

#include <fmt/format.h>

#include "strategies/external/command.hpp"
#include "tournament/commands/dry_run.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/summary_report.hpp"
#include "tournament/run/programs.hpp"
#include "tournament/run/stage_shard.hpp"
#include "tournament/run/tournament.hpp"
#include "tournament/settings/table.hpp"
#include "tournament/store/aliases.hpp"
#include "tournament/store/program_files.hpp"

namespace roundrobin {
namespace {

void add_warnings(const Plan& plan, Config& config) {
  std::vector<std::string>& warnings = config.warnings;
  if (plan.assume_unchanged && !plan.resume && !plan.reuse)
    warnings.emplace_back("--assume-unchanged has no effect without --resume or --reuse");
  if (config.logs_programs && !destination(plan) && !plan.saves_by_date)
    warnings.emplace_back("--log-programs has no effect without a result folder");
  for (const Dropout& each : config.dropouts) {
    warnings.push_back(fmt::format(
        "{} is disqualified, because it could not start: {}; once it is fixed, {}", each.name,
        each.cause,
        updates_in_place(plan) ? "repeat this command" : "start a new run with --reuse"));
  }
  warn_of_machine(config);
}

Settings run_settings_of(const Plan& plan) {
  Settings settings = settings_of(plan);
  if (settings.value("sprt") && !plan.resume)
    throw InputError("this configuration is a sequential test; use sprt --config");
  for (const Setting& setting : all_settings()) {
    if (setting.is_part_of_sprt() && settings.environment.is_typed(setting.flag()))
      throw InputError(fmt::format("{} is a setting of sprt; leave it out", setting.flag()));
  }
  return settings;
}

/// Checks all that can be checked before anything is written.
Config prepare(const Plan& plan, const Settings& settings, const Observer& observer) {
  Config config = resolve(settings);
  config.check_is_run();
  config.renew_statistics();
  check_destination(plan);
  prepare_programs(config, destination(plan).value_or(""));
  if (destination(plan) || plan.saves_by_date || plan.reuse) hash_programs(config);
  choose_stage(folder_to_reuse(plan), config);
  add_warnings(plan, config);
  tell_warnings(config.warnings, observer);
  return config;
}

/// Takes over what `reuse` and `resume` offer, and returns the folder to write to.
std::optional<Folder> open_folders(const Plan& plan, const Observer& observer,
                                   Tournament& tournament) {
  const auto tell_changes = [&](const std::vector<std::string>& changes) {
    if (tournament.config().shard.end && !changes.empty())
      throw InputError(fmt::format(
          "{}; restore it, since the shards of a stage must agree on those before", changes[0]));
    for (const std::string& change : changes) observer.note(change);
  };
  std::optional<Folder> reused = folder_to_reuse(plan);
  if (reused && updates_in_place(plan)) {
    if (tournament.config().shard.end)
      throw InputError("a stage's shard needs a folder of its own; give another --out");
    tell_changes(tournament.update(*reused));
    return reused;
  }
  if (reused) tell_changes(tournament.reuse(*reused));
  if (auto resumed = folder_to_resume(plan)) {
    const KeptGames kept = tournament.resume(*resumed);
    observer.note(fmt::format("Resuming after {}.", counted(kept.good, "game")));
    if (kept.to_play > 0)
      observer.note(fmt::format("Also playing {} without a true result.",
                                counted(kept.to_play, "stored game")));
    return resumed;
  }
  std::optional<Folder> folder = make_folder(plan, tournament.test() ? "sprt" : "run");
  if (folder) tournament.store_in(*folder);
  return folder;
}

std::string how_to_go_on(const Plan& plan, const Tournament& tournament,
                         const std::optional<Folder>& folder) {
  if (!folder) return "Nothing was saved.";
  return fmt::format("Go on with: roundrobin {} --resume {}{}", tournament.test() ? "sprt" : "run",
                     shell_quoted(folder->path.string()),
                     plan.reuse && !updates_in_place(plan)
                         ? " --reuse " + shell_quoted(plan.reuse->string())
                         : "");
}

Progress progress_of(const Tournament& tournament) {
  if (const auto& test = tournament.test())
    return {.done = tournament.games(), .status = test->status(tournament.games())};
  return {.done = tournament.games_played(), .total = tournament.schedule().games()};
}

Results play_and_report(const Plan& plan, const Observer& observer, Tournament& tournament) {
  const std::optional<Folder> folder = open_folders(plan, observer, tournament);
  if (folder && plan.reuse) pass_on_aliases({*plan.reuse}, *folder);
  const auto pass_on_warnings = [&] {
    for (const std::string& warning : tournament.take_warnings()) observer.warning(warning);
  };
  bool is_finished = false;
  Summary summary;
  try {
    is_finished = tournament.play([&] {
      pass_on_warnings();
      observer.progress(progress_of(tournament));
    });
    summary = tournament.conclude();
    pass_on_warnings();
  } catch (const RunFailure& failure) {
    throw RunFailure(fmt::format("{}. {}", failure.what(), how_to_go_on(plan, tournament, folder)));
  }
  if (const auto& test = tournament.test(); test && test->is_void()) {
    throw RunFailure(
        fmt::format("{} forfeited ({}), which is no evidence about {}; fix it and start again",
                    summary.players[1].name, summary.players[1].first_forfeit.value_or(""),
                    summary.players[0].name));
  }
  Results results = results_of(summary, tournament.timing(), tournament.test());
  results.is_finished = is_finished;
  if (folder) results.folder = folder->path;
  observer.results(results);
  if (plan.reuse)
    observer.note(fmt::format("Reused {}.", counted(tournament.games_reused(), "game")));
  if (folder) observer.note("Saved in " + folder->path.string());
  if (!is_finished) {
    observer.warning(fmt::format("Interrupted after {} of {} games. {}", summary.games,
                                 tournament.schedule().games(),
                                 how_to_go_on(plan, tournament, folder)));
  }
  return results;
}

Results play(const Plan& plan, const Settings& settings, const Observer& observer) {
  Tournament tournament(prepare(plan, settings, observer));
  try {
    return play_and_report(plan, observer, tournament);
  } catch (const RunFailure& failure) {
    observer.failure(failure);
    throw;
  }
}

Results estimate(const Plan& plan, const Observer& observer) {
  Config config = prepare(plan, run_settings_of(plan), observer);
  Count stored = 0;
  if (const auto resumed = folder_to_resume(plan)) {
    Schedule schedule = config.schedule();
    Scorer scorer(config, schedule);
    stored = take_stored_games(*resumed, resumed->read_manifest().respelled(), config, schedule,
                               scorer, [](const Record& /*record*/) {})
                 .good;
    if (scorer.is_complete()) stored = schedule.games();
  }
  if (plan.reuse) observer.warning("--dry-run also counts the games that --reuse would take over");
  const DryRun trial(config, stored);
  Results results = results_of(trial.report());
  observer.results(results);  // before the trial's games are waited for
  return results;
}

}  // namespace

Settings sprt_settings_of(const Plan& plan) {
  Settings settings = settings_of(plan);
  settings.values["sprt"] = "true";
  return settings;
}

Results run(const Plan& plan, const Observer& observer, std::stop_token stop) {
  return until_stopped(std::move(stop),
                       [&] { return play(plan, run_settings_of(plan), observer); });
}

Results sprt(const Plan& plan, const Observer& observer, std::stop_token stop) {
  return until_stopped(std::move(stop),
                       [&] { return play(plan, sprt_settings_of(plan), observer); });
}

Results estimate_time(const Plan& plan, const Observer& observer, std::stop_token stop) {
  return until_stopped(std::move(stop), [&] { return estimate(plan, observer); });
}

Results results_of(const Summary& summary, const Timing& timing,
                   const std::optional<SequentialTest>& test) {
  Results results{.verdict = test ? verdict_of(test->verdict()) : Results::Verdict::None,
                  .games = summary.games,
                  .signature = fmt::format("{:016x}", summary.signature.value_or(0)),
                  .caveats = warnings_about(summary),
                  .text = [=](const Style& style) {
                    return test ? render(test->report(summary), style)
                                : report_summary(summary, timing, style);
                  }};
  for (const PlayerId id : summary.order) {
    const PlayerSummary& player = summary.players[id];
    const Rating& rating = player.rating;
    results.standings.push_back({.name = player.name,
                                 .wins = player.results.wins,
                                 .draws = player.results.draws,
                                 .losses = player.results.losses,
                                 .score = player.score,
                                 .elo = rating.margin ? std::optional(rating.elo) : std::nullopt,
                                 .elo_margin = rating.margin});
  }
  return results;
}

Results::Verdict verdict_of(Verdict verdict) {
  if (verdict == Verdict::Undecided) return Results::Verdict::Undecided;
  return verdict == Verdict::H1 ? Results::Verdict::Passed : Results::Verdict::Failed;
}

}  // namespace roundrobin
