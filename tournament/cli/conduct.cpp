#include "tournament/cli/conduct.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/platform/machine.hpp"
#include "strategies/external/command.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"
#include "tournament/jobs/programs.hpp"
#include "tournament/jobs/rehearsal.hpp"
#include "tournament/report/cells.hpp"
#include "tournament/store/program_files.hpp"

namespace roundrobin {
namespace {

void warn_before_playing(Config& config, unsigned threads) {
  warn(std::exchange(config.warnings, {}));
  for (const Dropout& each : config.dropouts)
    tell(
        fmt::format("warning: {} is disqualified, because it could not start: {}; once it is "
                    "fixed, start a new run with --reuse",
                    each.name, each.cause));
  if (config.has_programs() && threads > usable_cores()) {
    tell(
        fmt::format("warning: {} timed games at once on {} cores weaken programs that watch the "
                    "clock, and far more can cause timeouts; lower --threads",
                    threads, usable_cores()));
  }
  if (config.has_programs() && has_address_limit())
    warn(
        {"programs inherit this shell's ulimit -v, and one that reaches it will forfeit; use "
         "--memory instead"});
}

/// Takes over what `--reuse` and `--resume` offer, and returns the folder to write to.
std::optional<Folder> open_folders(const Arguments& arguments, unsigned threads,
                                   Tournament& tournament) {
  const bool is_quiet = arguments.has("quiet");
  if (const auto earlier = arguments.last("reuse")) {
    for (const std::string& change : tournament.reuse({*earlier}, threads)) {
      if (!is_quiet) tell(change);
    }
  }
  if (const auto resumed = folder_to_resume(arguments)) {
    const KeptGames kept = tournament.resume(*resumed, threads);
    if (!is_quiet) tell(fmt::format("Resuming after {}.", counted(kept.good, "game")));
    if (!is_quiet && kept.to_play > 0)
      tell(fmt::format("Also playing {} without a true result.",
                       counted(kept.to_play, "stored game")));
    return resumed;
  }
  const std::optional<Folder> folder = make_folder(arguments, tournament.test() ? "sprt" : "run");
  if (folder) tournament.store_in(*folder);
  return folder;
}

std::string how_to_go_on(const Arguments& arguments, const Tournament& tournament,
                         const std::optional<Folder>& folder) {
  if (!folder) return "Nothing was saved.";
  const auto earlier = arguments.last("reuse");
  return fmt::format("Go on with: roundrobin {} --resume {}{}", tournament.test() ? "sprt" : "run",
                     shell_quoted(folder->path.string()),
                     earlier ? " --reuse " + shell_quoted(*earlier) : "");
}

bool play_with_progress(Tournament& tournament, unsigned threads, bool quiet) {
  Progress progress(quiet, tournament.games());
  const auto tell_warnings = [&] {
    const std::vector<std::string> warnings = tournament.take_warnings();
    if (!warnings.empty()) progress.wipe();
    warn(warnings);
  };
  const bool finished = tournament.play(threads, [&](const Tournament& running) {
    tell_warnings();
    if (const auto& test = running.test()) {
      progress.show(test->status(running.games()));
    } else {
      progress.show_games(running.games_played(), running.schedule().games());
    }
    return !is_interrupted();
  });
  tell_warnings();
  return finished;
}

void estimate_time(const Arguments& arguments, Config& config, unsigned threads) {
  Count stored = 0;
  if (const auto resumed = folder_to_resume(arguments)) {
    const Schedule schedule(config);
    Scorer scorer(config, schedule);
    stored = take_stored_games(*resumed, config, schedule, threads, scorer,
                               [](const Record& /*record*/) {})
                 .good;
    if (scorer.is_complete()) stored = schedule.games();
  }
  if (arguments.has("reuse"))
    warn({"--dry-run also counts the games that --reuse would take over"});
  const Rehearsal rehearsal(config, threads, stored);
  print(render(rehearsal.report(), style_from(arguments)));
}

void report_results(const Arguments& arguments, const Tournament& tournament,
                    const Summary& summary) {
  const Style style = style_from(arguments);
  const auto& test = tournament.test();
  print(test ? render(test->report(summary), style)
             : report_summary(summary, tournament.timing(), pair_list_from(arguments), style));
  // The table has said so already to someone who sees both streams.
  const bool is_told = style.format == Format::Table && is_all_on_terminal();
  if (!is_told) warn(warnings_about(summary));
  if (arguments.has("reuse") && !arguments.has("quiet"))
    tell(fmt::format("Reused {}.", counted(tournament.games_reused(), "game")));
}

}  // namespace

Exit conduct(const Arguments& arguments, const Settings& settings) {
  style_from(arguments);  // refuses a bad --format before any game
  const unsigned threads = resolve_threads(settings);
  if (settings.is_imported)
    throw InputError("imported games cannot be played; give a run's folder");
  if (settings.single_game)
    throw InputError("that is the one game of `play`, and no run; name the players instead");
  Config config = resolve(settings);
  config.statistics = Statistics::Current;
  if (const auto resumed = folder_to_resume(arguments); resumed && config.sprt)
    config.statistics = resumed->read_config().statistics;  // or a finished test might go on
  check_destination(arguments);
  prepare_programs(config, threads, destination(arguments).value_or(""));
  if (!arguments.has("no-save") || arguments.has("reuse")) hash_programs(config);
  if (!arguments.has("resume") && !arguments.has("reuse"))
    warn_of_unused(arguments, {{"assume-unchanged", "", ""}}, "without --resume or --reuse");
  warn_before_playing(config, threads);
  if (arguments.has("dry-run")) {
    estimate_time(arguments, config, threads);
    return Exit::Done;
  }

  Tournament tournament(std::move(config));
  const std::optional<Folder> folder = open_folders(arguments, threads, tournament);
  catch_interrupts();
  bool finished = false;
  Summary summary;
  try {
    finished = play_with_progress(tournament, threads, arguments.has("quiet"));
    summary = tournament.conclude();
    warn(tournament.take_warnings());
  } catch (const RunFailure& failure) {
    tell(fmt::format("roundrobin: {}. {}", failure.what(),
                     how_to_go_on(arguments, tournament, folder)));
    exit_after(1, static_cast<int>(Exit::Failed));
    return Exit::Failed;
  }
  const auto& test = tournament.test();
  if (test && test->is_void()) {
    throw RunFailure(
        fmt::format("{} forfeited ({}), which is no evidence about {}; fix it and start again",
                    summary.players[1].name, summary.players[1].first_forfeit.value_or(""),
                    summary.players[0].name));
  }
  report_results(arguments, tournament, summary);
  if (folder) tell_saved(arguments, *folder);
  if (finished) return test ? exit_for(test->verdict()) : Exit::Done;
  tell(fmt::format("Interrupted after {} of {} games. {}", summary.games,
                   tournament.schedule().games(), how_to_go_on(arguments, tournament, folder)));
  exit_after(1, static_cast<int>(Exit::Interrupted));
  return Exit::Interrupted;
}

Exit exit_for(Verdict verdict) {
  if (verdict == Verdict::Undecided) return Exit::Undecided;
  return verdict == Verdict::H1 ? Exit::Done : Exit::No;
}

}  // namespace roundrobin
