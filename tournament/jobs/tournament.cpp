#include "tournament/jobs/tournament.hpp"

#include <chrono>
#include <utility>

#include "tournament/run/machine.hpp"
#include "tournament/store/manifest.hpp"
#include "tournament/store/summary_file.hpp"
#include "tournament/store/timing_file.hpp"
#include "tournament/version.hpp"

namespace roundrobin {

namespace {

/// Outside programs play a table's games of several rounds in one go, so that they are not started
/// for each. Deeper blocks would lose more games to a crash.
Blocks blocks_for(const Config& config, const Schedule& schedule, unsigned threads) {
  constexpr Count kDeepest = 8;
  constexpr Count kLargestWindow = 1 << 16;
  if (!config.has_programs()) return {};
  // A process may not play a deal from two seats.
  const Count width = schedule.has_deals() ? 1 : config.seats();
  const Count enough_blocks = schedule.games() / (width * 4 * threads);
  const Count depth =
      std::min({kDeepest, enough_blocks, kLargestWindow / schedule.games_per_round()});
  return {.width = width, .depth = std::max<Count>(depth, 1), .row = schedule.games_per_round()};
}

}  // namespace

Tournament::Tournament(Config config)
    : config_(std::move(config)),
      schedule_(config_),
      arena_(config_.game->arena(config_, config_.players)),
      lines_(config_),
      has_programs_(config_.has_programs()),
      scorer_(config_, schedule_) {
  timing_.players.resize(config_.players.size());
}

void Tournament::store_in(const Folder& folder) {
  folder_ = folder;
  log_.emplace(folder);
  replace_file(folder.manifest(), manifest_text(config_));
}

bool Tournament::play(unsigned threads, const Watcher& watcher) {
  Stint& stint = timing_.stints.emplace_back(Stint{.version = std::string(program_version()),
                                                   .processor = processor_name(),
                                                   .code_path = name_of(active_code_path()),
                                                   .threads = threads});
  const auto began = std::chrono::steady_clock::now();
  auto& workers = workers_.emplace(
      schedule_.games(), threads, [this](GameId id, Played& played) { play_game(id, played); },
      blocks_for(config_, schedule_, threads));
  while (!scorer_.is_complete()) {
    if (!watcher(*this)) return false;
    workers.read_some([&](const Played& played) {
      take(played);
      ++stint.games;
      return !scorer_.is_complete();
    });
    if (log_) log_->flush();
    stint.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  }
  return true;
}

Summary Tournament::conclude() {
  Summary summary = scorer_.conclude();
  if (folder_ && log_) {
    log_->sync();
    replace_file(folder_->timing(), timing_text(config_, timing_));
    replace_file(folder_->summary(), summary_text(summary));
  }
  return summary;
}

void Tournament::play_game(GameId id, Played& played) {
  Record& record = played.record;
  record.fixture = schedule_.fixture(id);
  const Round round = record.fixture.round;
  arena_->play(schedule_.opening(round), config_.record_moves || is_timed(round), record);
  if (folder_) lines_.write(record, played.line);
  if (has_programs_) ++played_;
}

void Tournament::take(const Played& played) {
  scorer_.add(played.record);
  timing_.add(played.record);
  if (log_) log_->append(played.line);
}

}  // namespace roundrobin
