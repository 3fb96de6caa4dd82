#pragma once

#include <chrono>
#include <string>

#include "engine/core/error.hpp"
#include "tournament/store/file.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// Appends to games.jsonl, and holds the folder's lock.
class LogWriter {
 public:
  static constexpr std::chrono::seconds kSyncInterval{5};

  explicit LogWriter(const Folder& folder) : file_(folder.log()) {
    if (file_.try_lock()) return;
    throw InputError("another run is writing to " + folder.path.string() +
                     "; wait for it, or stop it");
  }

  void append(std::string_view line) { pending_ += line; }

  /// Hands the lines to the system, where they survive this process, and now and then to the disk.
  void flush() {
    file_.append(pending_);
    pending_.clear();
    if (Clock::now() - synced_ >= kSyncInterval) sync();
  }

  void sync() {
    file_.sync();
    synced_ = Clock::now();
  }

 private:
  using Clock = std::chrono::steady_clock;

  OutputFile file_;
  std::string pending_;
  Clock::time_point synced_ = Clock::now();
};

}  // namespace roundrobin
