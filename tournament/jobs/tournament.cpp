#include "tournament/jobs/tournament.hpp"

#include <chrono>
#include <utility>

#include "tournament/jobs/resume.hpp"
#include "tournament/store/timing_file.hpp"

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
  const Count depth = std::min({kDeepest, enough_blocks, kLargestWindow / schedule.period()});
  return {.width = width, .depth = std::max<Count>(depth, 1), .row = schedule.period()};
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

void Tournament::store_in(const Folder& folder) { writer_.emplace(folder).begin(config_); }

void Tournament::resume(const Folder& folder, unsigned threads) {
  FolderWriter& writer = writer_.emplace(folder);
  const std::uintmax_t kept_bytes = take_stored_games(folder, config_, schedule_, threads, scorer_);
  timing_ = read_timing(folder, config_);
  writer.begin(config_, kept_bytes);
  played_ = games();
  if (games() > 0) round_ = schedule_.fixture(schedule_.id_at(games() - 1)).round;
}

std::vector<std::string> Tournament::reuse(const Folder& earlier, unsigned threads) {
  const EarlierGames& games = earlier_.emplace(earlier, config_, threads);
  timing_ = games.timing();
  return games.changes();
}

bool Tournament::play(unsigned threads, const Watcher& watcher) {
  Stint& stint = timing_.stints.emplace_back(begin_stint(config_.command, threads));
  const auto began = std::chrono::steady_clock::now();
  if (earlier_) earlier_->forget_before(round_);
  auto& workers = workers_.emplace(
      scorer_.is_complete() ? 0 : schedule_.games() - games(), threads,
      [this, first = games()](Count job, Played& played) {
        play_game(schedule_.id_at(first + job), played);
      },
      blocks_for(config_, schedule_, threads));
  while (!scorer_.is_complete()) {
    if (!watcher(*this)) return false;
    workers.read_some([&](const Played& played) {
      take(played, stint);
      return !scorer_.is_complete();
    });
    if (earlier_) earlier_->forget_before(round_);
    stint.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    if (writer_) writer_->flush(timing_);
  }
  return true;
}

Summary Tournament::conclude() {
  Summary summary = scorer_.conclude();
  if (writer_) writer_->conclude(summary, timing_);
  return summary;
}

void Tournament::play_game(GameId id, Played& played) {
  Record& record = played.record;
  record.fixture = schedule_.fixture(id);
  const Round round = record.fixture.round;
  const Opening opening = schedule_.opening(round);
  played.is_reused = earlier_ && earlier_->take(opening, record);
  if (!played.is_reused) arena_->play(opening, config_.record_moves || is_timed(round), record);
  if (writer_) lines_.write(record, played.line);
  if (has_programs_) ++played_;
}

void Tournament::take(const Played& played, Stint& stint) {
  scorer_.add(played.record);
  round_ = played.record.fixture.round;
  ++(played.is_reused ? reused_ : stint.games);
  if (!played.is_reused) timing_.add(played.record);
  if (writer_) writer_->append(played.line);
}

}  // namespace roundrobin
