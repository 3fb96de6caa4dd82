#include "tournament/commands/rate.hpp"

#include <tuple>
#include <utility>

#include "tournament/commands/results_file.hpp"
#include "tournament/run/scorer.hpp"
#include "tournament/store/stored_run.hpp"

namespace roundrobin {
namespace {

Summary rate_folder(const Folder& folder, const std::optional<std::string>& anchor) {
  StoredRun run(folder);
  run.manifest.renew_statistics();
  if (anchor)
    std::tie(run.manifest.anchor, run.manifest.anchor_elo) =
        read_anchor("--anchor", *anchor, run.manifest.names());
  Scorer scorer(run.manifest, run.schedule);
  scorer.add_all(run.log);
  return scorer.conclude();
}

}  // namespace

RatedFile rate(const std::filesystem::path& file, const std::optional<std::string>& anchor) {
  if (std::filesystem::is_directory(file)) return {.summary = rate_folder({file}, anchor)};
  GameFile contents(default_game(), {}, file, kLargestCollection);
  const CrossTable table = read_results(contents);
  Summary summary;
  if (anchor)
    std::tie(summary.anchor, summary.anchor_elo) = read_anchor("--anchor", *anchor, table.names);
  for (const std::string& name : table.names) summary.players.push_back({.name = name});
  std::vector<Meeting> meetings;
  for (const auto& [ids, results] : table.pairs) {
    Meeting& meeting = meetings.emplace_back(Meeting{.a = ids.first, .b = ids.second});
    meeting.sample.add(1, 2, true, results.wins);
    meeting.sample.add(1, 1, true, results.draws);
    meeting.sample.add(1, 0, true, results.losses);
    summary.pairs.push_back(summarise(meeting, results));
    summary.players[meeting.a].results.add(results);
    summary.players[meeting.b].results.add(results.reversed());
    summary.games += results.games();
  }
  for (PlayerSummary& player : summary.players) {
    const Wdl& results = player.results;
    if (results.games() > 0)
      player.score = static_cast<double>((2 * results.wins) + results.draws) /
                     static_cast<double>(2 * results.games());
  }
  add_ratings(meetings, RoundScatter(), summary, 1);
  return {.summary = std::move(summary), .warnings = table.warnings};
}

}  // namespace roundrobin
