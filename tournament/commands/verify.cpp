#include "tournament/commands/verify.hpp"

#include <fmt/format.h>

#include "tournament/format/cells.hpp"
#include "tournament/run/scorer.hpp"
#include "tournament/store/stored_run.hpp"
#include "tournament/store/summary_file.hpp"

namespace roundrobin {

Verification verify(const Folder& folder, Extent scope) {
  StoredRun run(folder, Scrutiny::Moves);
  LogReader& log = run.log;
  Scorer scorer(run.manifest, run.schedule);
  Verification result{.planned_games = run.schedule.games(),
                      .has_summary = std::filesystem::exists(folder.summary())};
  try {
    for (Record stored; log.next(stored); ++result.games) {
      if (scorer.is_complete()) log.refuse("the test had already ended");
      scorer.add(stored);
    }
    result.is_finished = scorer.is_complete();
    if (scope == Extent::Games) return result;
    if (!result.has_summary) {
      if (result.is_finished)
        result.fault = folder.summary().string() + " is missing; --resume makes it";
    } else if (log.is_torn()) {
      result.fault =
          fmt::format("{}, line {}: it is cut short", folder.log().string(), result.games + 1);
    } else if (const auto difference =
                   first_difference(folder.summary(), scorer.conclude(), run.manifest.statistics)) {
      result.fault = fmt::format("{}: {}", folder.summary().string(), *difference);
    }
  } catch (const InputError& error) {
    result.fault = error.what();
  }
  return result;
}

Document report(const Verification& verification) {
  const auto& [games, planned_games, has_summary, is_finished, fault] = verification;
  Document document{.fields = {{"passed", !fault},
                               {"games", count_cell(games).datum},
                               {"finished", is_finished},
                               {"fault", text_cell(fault).datum}}};
  if (fault) {
    document.say("Failed: " + *fault);
    return document;
  }
  document.say(fmt::format("Passed: {} replayed by the rules{}.", counted(games, "game"),
                           has_summary ? ", and the summary agrees" : ""));
  if (!is_finished)
    document.say(
        fmt::format("The run is unfinished, with {} planned.", counted(planned_games, "game")));
  return document;
}

}  // namespace roundrobin
