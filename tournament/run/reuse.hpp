#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "tournament/results/timing.hpp"
#include "tournament/schedule/tables.hpp"
#include "tournament/settings/config.hpp"
#include "tournament/store/stored_run.hpp"

namespace roundrobin {

/// The games of an earlier run that a new one would only play again. They are read as the new run
/// comes to their round, so few are in memory at once.
class EarlierGames {
 public:
  /// The new run's manifest must outlive this.
  EarlierGames(const Folder& folder, const Manifest& config);

  /// Checks the whole folder, and finds the players that have changed. Throws InputError, also if
  /// its terms are not those of the new run.
  void leave_out_changed(Config& today);

  /// Reads no more of the log until `read_from`, as Windows cannot move or remove an open file. Any
  /// thread may call this.
  void close() {
    const std::scoped_lock lock(mutex_);
    earlier_->log.close();
  }

  /// Before any game is taken: goes over to a copy of the folder.
  void read_from(const Folder& copy) {
    earlier_ = std::make_unique<StoredRun>(copy);
    has_logs_ = std::filesystem::exists(copy.logs());
  }

  /// Fills in the game that `record.fixture` names, if it was played, and copies its programs' logs
  /// to any new folder. Any thread may call this.
  bool take(const Opening& opening, Record& record, const Folder* destination);

  /// No game of an earlier round will be asked for.
  void forget_before(Round round);

  /// The times that the unchanged players' moves took.
  [[nodiscard]] Timing timing() const;

  /// Why each player of both runs whose games cannot be taken over has to play again.
  [[nodiscard]] const std::vector<std::string>& changes() const { return changes_; }

 private:
  void read_through(Round round);

  const Manifest& config_;
  std::unique_ptr<StoredRun> earlier_;
  bool has_logs_;
  /// By the earlier id.
  std::vector<std::optional<PlayerId>> new_ids_;
  std::vector<std::string> changes_;

  std::mutex mutex_;
  std::map<std::pair<Round, Seating>, Record> waiting_;
  Round first_wanted_ = 0;
  std::optional<Round> last_read_;
};

/// Before a run takes the place of the one in a folder. Throws InputError if that would lose much
/// of it, as after a forgotten flag, and returns a warning for each player that it would lose.
std::vector<std::string> check_update(const Folder& folder, const Manifest& run);

}  // namespace roundrobin
