#include "tournament/commands/analyze.hpp"

#include <fmt/format.h>

#include "engine/core/workers.hpp"
#include "tournament/report/game_report.hpp"
#include "tournament/settings/game_files.hpp"

namespace roundrobin {

void check_position_count(std::size_t positions) {
  if (positions <= kMostPositions) return;
  throw InputError(fmt::format("there are more than {} positions; split the file", kMostPositions));
}

std::unique_ptr<Positions> read_positions(Config& config, const std::filesystem::path& path,
                                          std::optional<Count> plies) {
  std::unique_ptr<Positions> positions = config.game->positions(config);
  GameFile file(*config.game, config.rules, path);
  file.for_each_line("position", plies, [&](std::string_view line) {
    check_position_count(positions->size() + 1);
    positions->add(line);
  });
  config.warnings.insert(config.warnings.end(), file.warnings.begin(), file.warnings.end());
  return positions;
}

Random position_stream(const Config& config, std::size_t index) {
  return Random(config.seed).fork("positions").fork(index);
}

bool analyze(const Config& config, const Positions& positions, const Sink& sink) {
  const Positions::Analyst analyst =
      positions.analyst(config.specs()[0], Positions::Detail::BestMoves);
  bool all_answered = true;
  Workers<Analysis>(positions.size(), config.threads, [&](std::size_t index, Analysis& analysis) {
    analysis = analyst(index, position_stream(config, index));
  }).read_all([&](const Analysis& analysis) {
    all_answered &= !analysis.forfeit;
    sink(analysis_line(analysis));
  });
  return all_answered;
}

}  // namespace roundrobin
