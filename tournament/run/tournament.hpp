#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "engine/core/workers.hpp"
#include "tournament/results/summary.hpp"
#include "tournament/results/timing.hpp"
#include "tournament/run/cut_short.hpp"
#include "tournament/run/incidents.hpp"
#include "tournament/run/resume.hpp"
#include "tournament/run/reuse.hpp"
#include "tournament/run/scorer.hpp"
#include "tournament/store/folder_writer.hpp"
#include "tournament/store/line_writer.hpp"

namespace roundrobin {

/// Plays a configuration's games on several threads, and tallies and stores them in id order.
class Tournament {
 public:
  /// Called many times a second.
  using Watcher = std::function<void()>;

  explicit Tournament(Config config);

  /// Starts the result folder, which must exist.
  void store_in(const Folder& folder);

  /// Or goes on in one that this run began. Throws InputError, and then changes nothing.
  KeptGames resume(const Folder& folder);

  /// Before either: takes the games of unchanged players from an earlier run. Returns why others
  /// play again. Throws InputError.
  std::vector<std::string> reuse(const Folder& earlier);

  /// Or reuses a folder's games, and takes their place there. Returns and throws as `reuse` does.
  std::vector<std::string> update(const Folder& folder);

  /// Plays to the end of the schedule or, in a sequential test, to the round that settles it.
  /// Returns false if this thread was asked to stop. Games under way are then told to stop, and are
  /// waited for when this object goes. Throws RunFailure.
  bool play(const Watcher& watcher = [] {});

  /// Sums up the games so far, and stores the summary. Throws RunFailure.
  Summary conclude();

  /// Gives up the folder, which Windows can move only then.
  void close_folder() { writer_.reset(); }

  /// Those that have come up since the last call.
  std::vector<std::string> take_warnings();

  [[nodiscard]] const Config& config() const { return config_; }
  [[nodiscard]] const Schedule& schedule() const { return schedule_; }
  [[nodiscard]] Count games() const { return scorer_.games(); }
  [[nodiscard]] Count games_played() const { return std::max(games(), played_.load()); }
  [[nodiscard]] Count games_reused() const { return reused_; }
  [[nodiscard]] const Timing& timing() const { return timing_; }
  [[nodiscard]] const std::optional<SequentialTest>& test() const { return scorer_.test(); }

 private:
  /// Of a run there that was stopped before it had taken them over.
  void reuse_set_aside(const Folder& folder);
  Workers<Played>& start_workers();
  bool play_stage(const Watcher& watcher, Segment& segment,
                  std::chrono::steady_clock::time_point began);
  void play_game(GameId id, PerSeat<bool> is_absent, Played& played);
  /// Neighbours in the log, from its game number `first` on.
  void play_overlapped(Count first, std::span<Played* const> played);
  /// Waits until a forfeit is old enough to store. False if the run is stopped first.
  [[nodiscard]] bool outlasts_doubt(const Played& played, const Watcher& watcher) const;
  void take(const Played& played, Segment& segment);
  void forget_earlier_rounds();
  void note_written_files();

  Config config_;
  Schedule schedule_;
  std::unique_ptr<Referee> referee_;
  LineWriter lines_;
  bool has_programs_;
  /// Counted only for outside programs, whose games are played far ahead of the log.
  std::atomic<Count> played_ = 0;
  std::deque<EarlierGames> earlier_;
  std::optional<CutShort> cut_short_;
  std::optional<FolderWriter> writer_;
  // The reader writes these while the workers read the members above.
  alignas(64) Scorer scorer_;
  Timing timing_;
  Incidents incidents_{config_};
  Count reused_ = 0;
  Round round_ = 0;
  std::optional<Workers<Played>> workers_;
};

}  // namespace roundrobin
