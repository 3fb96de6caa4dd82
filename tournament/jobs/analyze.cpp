#include "tournament/jobs/analyze.hpp"

#include <fmt/core.h>

#include "tournament/report/game_report.hpp"
#include "tournament/run/workers.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {

std::unique_ptr<Positions> read_positions(const Config& config, const std::filesystem::path& file) {
  std::unique_ptr<Positions> positions = config.game->positions(config);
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

bool analyze(const Config& config, const Positions& positions, unsigned threads, const Sink& sink) {
  const Positions::Analyst analyst =
      positions.analyst(config.players[0].spec, Positions::Detail::BestMoves);
  bool all_answered = true;
  Workers<Analysis>(positions.size(), threads, [&](std::size_t index, Analysis& analysis) {
    analysis = analyst(index, position_stream(config, index));
  }).read_all([&](const Analysis& analysis) {
    all_answered &= !analysis.forfeit;
    sink(analysis_line(analysis));
  });
  return all_answered;
}

}  // namespace roundrobin
