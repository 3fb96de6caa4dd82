#include "tournament/cli/conduct.hpp"

#include <fmt/format.h>

#include "strategies/external/command.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"
#include "tournament/jobs/programs.hpp"
#include "tournament/jobs/rehearsal.hpp"
#include "tournament/report/cells.hpp"
#include "tournament/run/machine.hpp"

namespace roundrobin {
namespace {

void warn_before_playing(const Config& config, unsigned threads) {
  warn(config.warnings);
  for (const Dropout& each : config.dropouts)
    tell(fmt::format("warning: {} is disqualified, because it could not start: {}", each.name,
                     each.cause));
  if (config.has_programs() && threads > usable_cores()) {
    tell(fmt::format(
        "warning: {} timed games at once on {} cores can cause timeouts; lower --threads", threads,
        usable_cores()));
  }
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
    tournament.resume(*resumed, threads);
    if (!is_quiet) tell(fmt::format("Resuming after {}.", counted(tournament.games(), "game")));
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
  return tournament.play(threads, [&](const Tournament& running) {
    if (const auto& test = running.test()) {
      progress.show(test->status(running.games()));
    } else {
      progress.show_games(running.games_played(), running.schedule().games());
    }
    return !is_interrupted();
  });
}

void report_results(const Arguments& arguments, const Tournament& tournament,
                    const Summary& summary) {
  const Style style = style_from(arguments);
  const auto& test = tournament.test();
  print(test ? render(test->report(summary), style)
             : report_summary(summary, tournament.timing(), pair_list_from(arguments), style));
  // The table has said so already to someone who sees both streams.
  const bool is_told = style.format == Format::Table && is_all_on_terminal();
  if (const auto warning = repetition_warning(summary); warning && !is_told) warn({*warning});
  if (arguments.has("reuse") && !arguments.has("quiet"))
    tell(fmt::format("Reused {}.", counted(tournament.games_reused(), "game")));
}

}  // namespace

Exit conduct(const Arguments& arguments, const Settings& settings) {
  const Style style = style_from(arguments);
  const unsigned threads = resolve_threads(settings);
  if (settings.is_imported)
    throw InputError("imported games cannot be played; give a run's folder");
  Config config = resolve(settings);
  check_destination(arguments);
  prepare_programs(config, threads, destination(arguments).value_or(""));
  warn_before_playing(config, threads);
  if (arguments.has("dry-run")) {
    const Rehearsal rehearsal(config, threads);
    print(render(rehearsal.report(), style));
    leave_now(Exit::Done);
  }

  Tournament tournament(std::move(config));
  const std::optional<Folder> folder = open_folders(arguments, threads, tournament);
  catch_interrupts();
  bool finished = false;
  Summary summary;
  try {
    finished = play_with_progress(tournament, threads, arguments.has("quiet"));
    summary = tournament.conclude();
  } catch (const RunFailure& failure) {
    tell(fmt::format("roundrobin: {}. {}", failure.what(),
                     how_to_go_on(arguments, tournament, folder)));
    leave_now(Exit::Failed);
  }
  const auto& test = tournament.test();
  if (test && test->is_void()) {
    throw RunFailure(
        fmt::format("{} forfeited ({}), which is no evidence about {}; mend it and start again",
                    summary.players[1].name, summary.players[1].first_forfeit.value_or(""),
                    summary.players[0].name));
  }
  report_results(arguments, tournament, summary);
  if (folder) tell_saved(arguments, *folder);
  if (finished) return test ? exit_for(test->verdict()) : Exit::Done;
  tell(fmt::format("Interrupted after {} of {} games. {}", summary.games,
                   tournament.schedule().games(), how_to_go_on(arguments, tournament, folder)));
  leave_now(Exit::Interrupted);
}

Exit exit_for(Verdict verdict) {
  if (verdict == Verdict::Undecided) return Exit::Undecided;
  return verdict == Verdict::H1 ? Exit::Done : Exit::No;
}

}  // namespace roundrobin
