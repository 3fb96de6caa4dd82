// Reading a folder through roundrobin.hpp.

#include "tournament/commands/compare.hpp"
#include "tournament/commands/run.hpp"
#include "tournament/store/compare_folder.hpp"
#include "tournament/store/stored_run.hpp"
#include "tournament/store/timing_file.hpp"

namespace roundrobin {

Results load(const std::filesystem::path& folder) {
  if (const Folder stored{folder}; stored.is_of_compare()) {
    std::vector<std::string> warnings;
    Results results = results_of(read_measurements(stored, warnings));
    results.folder = folder;
    results.caveats = warnings;
    return results;
  }
  StoredRun run({folder});
  run.manifest.renew_statistics();
  Scorer scorer(run.manifest, run.schedule);
  scorer.add_all(run.log);
  const Timing timing = read_timing(run.folder, run.manifest);
  Results results = results_of(scorer.conclude(), timing, scorer.test());
  results.is_finished = scorer.is_complete();
  results.folder = folder;
  results.caveats.insert(results.caveats.end(), timing.warnings.begin(), timing.warnings.end());
  return results;
}

void read_games(const std::filesystem::path& folder,
                const std::function<void(const StoredGame&)>& visit) {
  StoredRun run({folder});
  for (Record record; run.log.next(record);) {
    StoredGame game{.id = record.fixture.id,
                    .start = record.start,
                    .moves = record.moves,
                    .final = record.final};
    for (Seat seat = 0; seat < record.fixture.seats; ++seat) {
      game.players.push_back(run.manifest.players[record.fixture.players[seat]].name);
      game.score.push_back(record.score[seat]);
      game.points.push_back(record.points(seat));
    }
    visit(game);
  }
}

}  // namespace roundrobin
