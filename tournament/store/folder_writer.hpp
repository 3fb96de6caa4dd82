#pragma once

#include <chrono>
#include <string>

#include "engine/platform/file.hpp"
#include "tournament/results/summary.hpp"
#include "tournament/results/timing.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// Writes a result folder in an order that any crash leaves fit to resume, and holds its lock.
/// The members throw RunFailure.
class FolderWriter {
 public:
  static constexpr std::chrono::seconds kSyncInterval{5};

  /// Only takes the lock. Throws InputError if another run has it.
  explicit FolderWriter(Folder folder);

  /// Goes on after the first `kept_bytes` of the log. The manifest must outlive the writer.
  void begin(const Manifest& manifest, std::uintmax_t kept_bytes = 0);

  [[nodiscard]] const Folder& folder() const { return folder_; }

  /// Again, after a change to the manifest.
  void write_manifest() const;

  void append(std::string_view text) { pending_ += text; }

  /// Hands the lines to the system, where they survive this process, and now and then to the disk.
  void flush(const Timing& timing);

  /// To the disk, at once.
  void sync(const Timing& timing);

  void conclude(const Summary& summary, const Timing& timing);

 private:
  using Clock = std::chrono::steady_clock;

  void write_pending();

  Folder folder_;
  OutputFile log_;
  const Manifest* manifest_ = nullptr;
  std::string pending_;
  bool has_written_ = false;
  Clock::time_point synced_ = Clock::now();
};

}  // namespace roundrobin
