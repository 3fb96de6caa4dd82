#include "tournament/cli/watch.hpp"

#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"

namespace roundrobin {

namespace {

/// A player of the user's may never look at the stop. Once all is stored, it gets this long.
constexpr unsigned kGraceSeconds = 2;

Exit exit_of(const Results& results) {
  return results.is_finished ? exit_for(results.verdict) : Exit::Interrupted;
}

/// For a program that has more to do after its command line.
struct CallsOffExit {
  ~CallsOffExit() { exit_after(0, 0); }
};

}  // namespace

Exit watch(const Arguments& arguments, Interrupts interrupts,
           const std::function<Results(const Observer&, std::stop_token)>& call) {
  const Style style = style_from(arguments);
  const bool is_quiet = arguments.has("quiet");
  const CallsOffExit at_the_end;
  std::stop_source stop;
  std::optional<ProgressLine> line;
  const auto wipe = [&] {
    if (line) line->wipe();
  };
  const auto progress = [&](const Progress& now) {
    if (!line) {
      line.emplace(is_quiet, now.done);
      // Not sooner, or Ctrl-C could not end a wait for input.
      if (interrupts == Interrupts::Stop) catch_interrupts();
    }
    now.total > 0 ? line->show_games(now.done, now.total) : line->show(now.status);
    if (is_interrupted()) stop.request_stop();
  };
  const auto warning = [&](const std::string& text) {
    wipe();
    warn({text});
  };
  const auto note = [&](const std::string& text) {
    if (!is_quiet) tell(text);
  };
  const auto show = [&](const Results& results) {
    wipe();
    print(results.text(style));
    // The table has said so already to someone who sees both streams.
    if (style.format != Format::Table || !is_all_on_terminal()) warn(results.caveats);
    if (interrupts == Interrupts::Stop)
      exit_after(kGraceSeconds, static_cast<int>(exit_of(results)));
  };
  bool has_failed = false;
  const auto failure = [&](const RunFailure& error) {
    wipe();
    tell(std::string("roundrobin: ") + error.what());
    has_failed = true;
    exit_after(kGraceSeconds, static_cast<int>(Exit::Failed));
  };
  try {
    return exit_of(call({.progress = progress,
                         .warning = warning,
                         .note = note,
                         .results = show,
                         .failure = failure},
                        stop.get_token()));
  } catch (const RunFailure&) {
    if (has_failed) return Exit::Failed;
    throw;
  }
}

Exit watch_for_report(const Arguments& arguments, Interrupts interrupts,
                      const std::function<Results(const Observer&, std::stop_token)>& call) {
  return watch(arguments, interrupts, [&](const Observer& observer, std::stop_token stop) {
    Results results = call(observer, std::move(stop));
    if (results.is_finished) suggest_report(arguments, results.folder);
    return results;
  });
}

Exit exit_for(Results::Verdict verdict) {
  if (verdict == Results::Verdict::Undecided) return Exit::Undecided;
  return verdict == Results::Verdict::Failed ? Exit::No : Exit::Done;
}

}  // namespace roundrobin
