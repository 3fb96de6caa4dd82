#include "tournament/jobs/analyze.hpp"

#include <fmt/core.h>

#include "tournament/report/game_report.hpp"
#include "tournament/run/workers.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {

std::unique_ptr<Positions> read_positions(const Config& config, const std::filesystem::path& file) {
  std::unique_ptr<Positions> positions = config.game->positions(config.rules);
  TextFile(file).for_each_entry("position", [&](std::string_view line) {
    if (positions->size() == kMostPositions) {
      throw InputError(
          fmt::format("there are more than {} positions; split the file", kMostPositions));
    }
    positions->add(line);
  });
  return positions;
}

Random position_stream(const Config& config, std::size_t index) {
  return Random(config.seed).fork("positions").fork(index);
}

void analyze(const Config& config, const Spec& player, const Positions& positions, unsigned threads,
             const Sink& sink) {
  const Positions::Analyst analyst = positions.analyst(player, Positions::Detail::BestMoves);
  Workers<std::string> workers(
      positions.size(), threads, [&](std::size_t index, std::string& line) {
        line = analysis_line(analyst(index, position_stream(config, index)));
      });
  workers.read_all(sink);
}

}  // namespace roundrobin
