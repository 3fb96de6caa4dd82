#include "tournament/cli/conduct.hpp"

#include <fmt/core.h>

#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"
#include "tournament/jobs/programs.hpp"
#include "tournament/jobs/rehearsal.hpp"
#include "tournament/run/machine.hpp"

namespace roundrobin {
namespace {

bool play_with_progress(Tournament& tournament, unsigned threads, bool quiet) {
  Progress progress(quiet);
  return tournament.play(threads, [&](const Tournament& running) {
    if (const auto& test = running.test()) {
      progress.show(test->status(running.games()));
    } else {
      progress.show_games(running.games_played(), running.schedule().games());
    }
    return !is_interrupted();
  });
}

}  // namespace

Exit conduct(const Arguments& arguments, const Settings& settings) {
  const Style style = style_from(arguments);
  const unsigned threads = resolve_threads(settings);
  Config config = resolve(settings);
  check_destination(arguments);
  prepare_programs(config, threads, arguments.last("out").value_or(""));
  for (const Dropout& each : config.dropouts)
    tell(fmt::format("warning: {} is disqualified, because it cannot start: {}", each.name,
                     each.cause));
  if (config.has_programs() && threads > usable_cores()) {
    tell(fmt::format(
        "warning: {} timed games at once on {} cores can cause timeouts; lower --threads", threads,
        usable_cores()));
  }
  if (arguments.has("dry-run")) {
    const Rehearsal rehearsal(config, threads);
    print(render(rehearsal.report(), style));
    leave_now(Exit::Done);
  }

  Tournament tournament(std::move(config));
  const auto& test = tournament.test();
  catch_interrupts();
  const std::optional<Folder> folder = make_folder(arguments, test ? "sprt" : "run");
  if (folder) tournament.store_in(*folder);
  const bool finished = play_with_progress(tournament, threads, arguments.has("quiet"));
  const Summary summary = tournament.conclude();
  if (test && test->is_void()) {
    throw RunFailure(
        fmt::format("{} forfeited ({}), which is no evidence about {}; mend it and start again",
                    summary.players[1].name, summary.players[1].first_forfeit.value_or(""),
                    summary.players[0].name));
  }
  print(test ? render(test->report(summary), style)
             : report_summary(summary, tournament.timing(), pair_list_from(arguments), style));
  // The table has said so already to someone who sees both streams.
  const bool is_told = style.format == Format::Table && is_all_on_terminal();
  if (const auto warning = repetition_warning(summary); warning && !is_told)
    tell("warning: " + *warning);
  if (folder && !arguments.has("quiet")) tell("Saved in " + folder->path.string());
  if (finished) return test ? exit_for(test->verdict()) : Exit::Done;
  tell(fmt::format("Interrupted after {} of {} games.", summary.games,
                   tournament.schedule().games()));
  leave_now(Exit::Interrupted);
}

Exit exit_for(Verdict verdict) {
  if (verdict == Verdict::Undecided) return Exit::Undecided;
  return verdict == Verdict::H1 ? Exit::Done : Exit::No;
}

}  // namespace roundrobin
