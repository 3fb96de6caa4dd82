#include "tournament/classroom/match.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "tournament/report/summary_report.hpp"
#include "tournament/run/tournament.hpp"
#include "tournament/stats/threshold.hpp"
#include "tournament/store/stored_run.hpp"
#include "tournament/store/timing_file.hpp"

namespace roundrobin {
namespace {

/// Empty if the folder has fewer. Reading no more makes a mark the same however it was reached.
std::optional<Summary> summary_of_first(Count games, const Folder& folder) {
  if (!folder.has_begun() || !std::filesystem::exists(folder.log())) return std::nullopt;
  StoredRun run(folder);
  Scorer scorer(run.manifest, run.schedule);
  for (Record record; scorer.games() < games && run.log.next(record);) scorer.add(record);
  return scorer.games() == games ? std::optional(scorer.conclude()) : std::nullopt;
}

Summary play_up_to(Count games, Config config, const Folder& folder) {
  if (auto stored = summary_of_first(games, folder)) return std::move(*stored);
  const bool has_begun = folder.has_begun();
  config.rounds = std::max(games / 2, has_begun ? folder.read_manifest().rounds : 0);
  config.assumes_unchanged = true;  // another program has another folder
  Tournament tournament(std::move(config));
  if (has_begun) {
    tournament.resume(folder);
  } else {
    folder.create();
    tournament.store_in(folder);
  }
  const bool is_finished = tournament.play();
  tournament.conclude();
  if (!is_finished) throw Stopped();  // NOLINT(bugprone-std-exception-baseclass)
  if (auto played = summary_of_first(games, folder)) return std::move(*played);
  throw RunFailure(fmt::format("{} has lost games that were just played", folder.path.string()));
}

/// Its forfeits would be points for nothing.
void check_opponent(const Match& match) {
  const PlayerSummary& opponent = match.summary.players[1];
  if (opponent.forfeits == 0U) return;
  remove_tree(match.folder.path);
  throw RunFailure(
      fmt::format("the opponent {} forfeited ({}), which is no evidence about a student; fix it "
                  "and grade again",
                  quote(opponent.name), opponent.first_forfeit.value_or("")));
}

}  // namespace

bool Match::is_in_doubt(double threshold) const {
  // It hangs, or plays the same games over and over, so chance has no part.
  const bool is_certain =
      result().unplayed > 0 || (result().fresh_rounds <= 1 && result().rounds > 1);
  return !is_certain && is_within_chance(result().estimate, threshold, looks);
}

Match play_match(const Config& config, const Folder& folder, const std::vector<Count>& looks,
                 const std::vector<double>& thresholds) {
  // A student sees what the program printed in a game from each seat.
  Config logged = config;
  logged.logs_programs = true;
  Match match{.folder = folder, .summary = play_up_to(2, logged, folder), .looks = looks.size()};
  for (const Count games : looks) {
    const Count known = games == looks.front() ? 0 : match.result().fresh_rounds;
    match.summary = play_up_to(games, config, folder);
    check_opponent(match);
    const auto is_in_doubt = [&](double threshold) { return match.is_in_doubt(threshold); };
    if (std::ranges::none_of(thresholds, is_in_doubt) || match.result().fresh_rounds == known)
      break;
  }
  match.caveat = busy_caveat(read_timing(folder, config));
  return match;
}

}  // namespace roundrobin
