#include "tournament/commands/verify.hpp"

#include <fmt/format.h>

#include "tournament/format/cells.hpp"
#include "tournament/run/scorer.hpp"
#include "tournament/store/stored_run.hpp"
#include "tournament/store/summary_file.hpp"

namespace roundrobin {
namespace {

std::optional<std::string> fault_of_summary(const StoredRun& run, Scorer& scorer, bool exists) {
  const std::string summary = run.folder.summary().string();
  if (!exists)
    return scorer.is_complete() ? std::optional(summary + " is missing; --resume makes it")
                                : std::nullopt;
  if (run.log.is_torn())
    return fmt::format("{}, line {}: it is cut short", run.folder.log().string(),
                       scorer.games() + 1);
  const auto difference = first_difference(summary, scorer.conclude(), run.manifest.statistics);
  return difference ? std::optional(summary + ": " + *difference) : std::nullopt;
}

}  // namespace

Verification verify(const Folder& folder, Extent scope) {
  StoredRun run(folder, Scrutiny::Moves);
  Scorer scorer(run.manifest, run.schedule);
  Verification result{.has_summary = std::filesystem::exists(folder.summary()),
                      .has_rules = !run.manifest.pictured_game};
  try {
    scorer.add_all(run.log);
    result.is_finished = scorer.is_complete();
    if (scope != Extent::Games) result.fault = fault_of_summary(run, scorer, result.has_summary);
  } catch (const InputError& error) {
    result.fault = error.what();
  }
  result.games = scorer.games();
  result.planned_games = run.schedule.games();
  return result;
}

Document report(const Verification& verification) {
  const auto& [games, planned_games, has_summary, is_finished, fault, has_rules] = verification;
  Document document{.fields = {{"passed", !fault},
                               {"games", count_cell(games).datum},
                               {"finished", is_finished},
                               {"fault", text_cell(fault).datum}}};
  if (fault) {
    document.say("Failed: " + *fault);
    return document;
  }
  document.say(fmt::format("Passed: {} {}{}.", counted(games, "game"),
                           has_rules ? "replayed by the rules"
                                     : "read, but not replayed by the rules, which are Python code",
                           has_summary ? ", and the summary agrees" : ""));
  if (!is_finished)
    document.say(
        fmt::format("The run is unfinished, with {} planned.", counted(planned_games, "game")));
  return document;
}

}  // namespace roundrobin
