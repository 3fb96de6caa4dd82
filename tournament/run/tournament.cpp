#include "tournament/run/tournament.hpp"

#include <chrono>
#include <iterator>
#include <thread>
#include <utility>

#include "engine/platform/file.hpp"
#include "tournament/referee/reference_work.hpp"
#include "tournament/store/dialogues.hpp"
#include "tournament/store/program_files.hpp"
#include "tournament/store/timing_file.hpp"

namespace roundrobin {

namespace {

/// Outside programs play a table's games of several rounds in one go, so that they are not started
/// for each. Deeper blocks would lose more games to a crash.
Blocks blocks_for(const Config& config, const Schedule& schedule, Count games) {
  constexpr Count kDeepest = 8;
  constexpr Count kLargestWindow = 1 << 16;
  if (!config.has_programs()) return {};
  // A process may not play a deal from two seats.
  const Count width = schedule.has_deals() ? 1 : config.seats();
  const Count enough_blocks = games / (width * 4 * config.threads);
  const Count depth = std::min({kDeepest, enough_blocks, kLargestWindow / schedule.period()});
  return {.width = width, .depth = std::max<Count>(depth, 1), .row = schedule.period()};
}

}  // namespace

Tournament::Tournament(Config config)
    : config_(std::move(config)),
      schedule_(config_.schedule()),
      referee_(config_.referee()),
      lines_(config_),
      has_programs_(config_.has_programs()),
      scorer_(config_, schedule_) {
  timing_.players.resize(config_.players.size());
  if (config_.max_timeouts && has_programs_) {
    cut_short_.emplace(schedule_, *config_.max_timeouts,
                       [this](GameId id, PerSeat<bool> is_absent, Played& played) {
                         play_game(id, is_absent, played);
                       });
  }
}

void Tournament::store_in(const Folder& folder) { writer_.emplace(folder).begin(config_); }

KeptGames Tournament::resume(const Folder& folder) {
  FolderWriter& writer = writer_.emplace(folder);
  const Manifest stored = folder.read_manifest().respelled();
  const KeptGames kept =
      take_stored_games(folder, stored, config_, schedule_, scorer_, [&](const Record& record) {
        if (cut_short_) cut_short_->note(record);
      });
  timing_ = read_cpu_timing(folder, stored);
  // The log is written again from the first game to be played, with the good ones taken over.
  const auto from_elsewhere = std::ssize(earlier_);
  reuse_set_aside(folder);
  if (kept.to_play > 0) {
    const auto first = std::next(earlier_.begin(), from_elsewhere);
    std::for_each(first, earlier_.end(), std::mem_fn(&EarlierGames::close));
    folder.copy_aside();
    Folder copy = folder.set_aside();
    std::for_each(first, earlier_.end(),
                  [&](EarlierGames& games) { games.read_from(copy = copy.set_aside()); });
    earlier_.emplace_front(folder.set_aside(), config_);
  }
  writer.begin(config_, kept.bytes);
  played_ = games();
  if (games() > 0) round_ = schedule_.fixture(schedule_.id_at(games() - 1)).round;
  return kept;
}

std::vector<std::string> Tournament::reuse(const Folder& earlier) {
  EarlierGames& games = earlier_.emplace_back(earlier, config_);
  games.leave_out_changed(config_);
  // Every shard of a stage takes over the same games, and a merge must count their times once.
  if (!config_.shard.end || config_.shard.index == 0) timing_ = games.timing();
  return games.changes();
}

std::vector<std::string> Tournament::update(const Folder& folder) {
  FolderWriter& writer = writer_.emplace(folder);
  std::vector<std::string> changes = reuse(folder);
  std::ranges::move(check_update(folder, config_), std::back_inserter(config_.warnings));
  reuse_set_aside(folder);
  for (EarlierGames& games : earlier_) games.close();
  folder.copy_aside();
  // Games may be numbered anew, and those that are kept bring their logs back.
  if (std::filesystem::exists(folder.logs())) move_path(folder.logs(), folder.set_aside().logs());
  Folder copy = folder;
  for (EarlierGames& games : earlier_) games.read_from(copy = copy.set_aside());
  writer.begin(config_);
  writer.sync(timing_);
  return changes;
}

void Tournament::reuse_set_aside(const Folder& folder) {
  for (Folder copy = folder.set_aside(); copy.has_begun(); copy = copy.set_aside())
    earlier_.emplace_back(copy, config_).leave_out_changed(config_);
}

bool Tournament::play(const Watcher& watcher) {
  Segment& segment = timing_.segments.emplace_back(begin_segment(config_.command, config_.threads));
  const auto began = std::chrono::steady_clock::now();
  forget_earlier_rounds();
  while (!scorer_.is_complete() && play_stage(watcher, segment, began)) {
  }
  if (workers_) workers_->stop();
  if (scorer_.is_complete()) watcher();
  return scorer_.is_complete();
}

Workers<Played>& Tournament::start_workers() {
  const Count first = games();
  const Count count = schedule_.games_paired() - first;
  if (earlier_.empty() && !config_.record_moves &&
      std::ranges::all_of(config_.specs(), &Spec::may_overlap)) {
    return workers_.emplace(
        count, config_.threads,
        [this, first](Count job, std::span<Played* const> played) {
          play_overlapped(first + job, played);
        },
        Blocks{.width = kMostOverlapped, .row = kMostOverlapped}, kMostOverlapped);
  }
  return workers_.emplace(
      count, config_.threads,
      [this, first](Count job, Played& played) {
        const GameId id = schedule_.id_at(first + job);
        if (cut_short_) {
          cut_short_->play(id, played);
        } else {
          play_game(id, {}, played);
        }
        if (has_programs_) ++played_;
      },
      blocks_for(config_, schedule_, count));
}

bool Tournament::play_stage(const Watcher& watcher, Segment& segment,
                            std::chrono::steady_clock::time_point began) {
  if (schedule_.games_paired() <= games())
    throw std::logic_error("the schedule has paired no further game");
  Workers<Played>& workers = start_workers();
  double next_look_at_files = 0;  // not only at the end, which a kill never reaches
  while (!workers.finished() && !scorer_.is_complete()) {
    watcher();
    if (StopScope::is_stop_requested()) return false;
    try {
      workers.read_some([&](const Played& played) {
        const bool goes_on = outlasts_doubt(played, watcher);
        if (goes_on) take(played, segment);
        return goes_on && !scorer_.is_complete();
      });
    } catch (const RunFailure&) {
      if (writer_) writer_->flush(timing_);
      note_written_files();
      throw;
    }
    forget_earlier_rounds();
    segment.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    if (segment.seconds >= next_look_at_files) {
      note_written_files();
      next_look_at_files = segment.seconds + 1;
    }
    if (writer_) writer_->flush(timing_);
  }
  return !StopScope::is_stop_requested();
}

Summary Tournament::conclude() {
  const bool is_complete = scorer_.is_complete();
  Summary summary = scorer_.conclude();
  if (!writer_) return summary;
  FolderWriter& writer = *writer_;
  note_written_files();
  writer.conclude(summary, timing_);
  if (is_complete) {
    for (EarlierGames& games : earlier_) games.close();
    remove_tree(writer.folder().set_aside().path);
  }
  return summary;
}

std::vector<std::string> Tournament::take_warnings() {
  std::vector<std::string> warnings = std::exchange(timing_.warnings, {});
  std::ranges::move(std::exchange(config_.warnings, {}), std::back_inserter(warnings));
  std::ranges::move(incidents_.take_warnings(), std::back_inserter(warnings));
  return warnings;
}

void Tournament::play_game(GameId id, PerSeat<bool> is_absent, Played& played) {
  Record& record = played.record;
  record.fixture = schedule_.fixture(id);
  const Round round = record.fixture.round;
  const Opening opening = schedule_.opening(round);
  played.is_reused =
      is_absent == PerSeat<bool>{} && std::ranges::any_of(earlier_, [&](EarlierGames& games) {
        return games.take(opening, record, writer_ ? &writer_->folder() : nullptr);
      });
  if (!played.is_reused) {
    referee_->play(opening,
                   {.with_notes = config_.record_moves || is_timed(round),
                    .is_absent = is_absent,
                    .with_dialogues = config_.logs_programs && writer_},
                   record);
    if (!record.notes.empty()) played.reference = reference_time();
    if (writer_) store_dialogues(writer_->folder(), config_, record);
    record.dialogues.clear();  // the ring holds thousands of records
  }
  if (!record.forfeits.empty()) played.ended = std::chrono::steady_clock::now();
  if (writer_) lines_.write(record, played.line);
}

void Tournament::play_overlapped(Count first, std::span<Played* const> played) {
  std::array<OverlappedGame, kMostOverlapped> untimed;
  std::size_t count = 0;
  for (std::size_t index = 0; index < played.size(); ++index) {
    Record& record = played[index]->record;
    record.fixture = schedule_.fixture(schedule_.id_at(first + index));
    if (is_timed(record.fixture.round)) {
      play_game(record.fixture.id, {}, *played[index]);
    } else {
      untimed[count++] = {.opening = schedule_.opening(record.fixture.round), .record = &record};
    }
  }
  referee_->play_overlapped(std::span(untimed).first(count));
  for (Played* const each : played) {
    if (writer_ && !is_timed(each->record.fixture.round)) lines_.write(each->record, each->line);
  }
}

bool Tournament::outlasts_doubt(const Played& played, const Watcher& watcher) const {
  // A scheduler that ends a job signals the programs too, and may reach them first.
  constexpr std::chrono::milliseconds kDoubt{500};
  constexpr std::chrono::milliseconds kStep{10};
  if (!has_programs_ || played.is_reused || played.record.forfeits.empty()) return true;
  while (!StopScope::is_stop_requested()) {
    watcher();
    if (std::chrono::steady_clock::now() - played.ended >= kDoubt) return true;
    std::this_thread::sleep_for(kStep);
  }
  return false;
}

void Tournament::take(const Played& played, Segment& segment) {
  scorer_.add(played.record);
  schedule_.add_result(played.record);
  round_ = played.record.fixture.round;
  ++(played.is_reused ? reused_ : segment.games);
  if (!played.is_reused) timing_.add(played.record, played.reference);
  if (has_programs_ && !played.is_reused) incidents_.add(played.record);
  if (writer_) writer_->append(played.line);
}

void Tournament::note_written_files() {
  if (writer_ && mark_written_files(config_)) writer_->write_manifest();
}

void Tournament::forget_earlier_rounds() {
  for (EarlierGames& games : earlier_) games.forget_before(round_);
}

}  // namespace roundrobin
