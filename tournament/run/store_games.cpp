#include "tournament/run/store_games.hpp"

#include "tournament/run/scorer.hpp"
#include "tournament/store/folder_writer.hpp"
#include "tournament/store/line_writer.hpp"

namespace roundrobin {

Summary store_games(const Config& config, std::span<const Record> games, const Folder& folder) {
  const Schedule schedule = config.schedule();
  const LineWriter lines(config);
  const Timing untimed{.segments = {begin_segment(config.command, 1)},
                       .players = std::vector<MoveTimes>(config.players.size())};
  Scorer scorer(config, schedule);
  FolderWriter writer(folder);
  writer.begin(config);
  std::string line;
  for (const Record& record : games) {
    scorer.add(record);
    lines.write(record, line);
    writer.append(line);
    if (scorer.games() % 1024 == 0) writer.flush(untimed);
  }
  Summary summary = scorer.conclude();
  writer.conclude(summary, untimed);
  return summary;
}

}  // namespace roundrobin
