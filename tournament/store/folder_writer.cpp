#include "tournament/store/folder_writer.hpp"

#include <utility>

#include "tournament/settings/settings_file.hpp"
#include "tournament/store/summary_file.hpp"
#include "tournament/store/timing_file.hpp"

namespace roundrobin {

FolderWriter::FolderWriter(Folder folder) : folder_(std::move(folder)), log_(folder_.log()) {
  if (!log_.try_lock()) {
    throw InputError("another run is writing to " + folder_.path.string() +
                     "; wait for it, or stop it");
  }
  folder_.finish_replacing();
}

void FolderWriter::begin(const Manifest& manifest, std::uintmax_t kept_bytes) {
  manifest_ = &manifest;
  // A summary must never stand beside a log that has outgrown it.
  std::filesystem::remove(folder_.summary());
  log_.truncate(kept_bytes);  // first, or a new manifest could vouch for old games
  write_manifest();
}

void FolderWriter::write_manifest() const {
  replace_file(folder_.manifest(), manifest_text(*manifest_));
}

void FolderWriter::flush(const Timing& timing) {
  write_pending();
  if (Clock::now() - synced_ >= kSyncInterval) sync(timing);
}

void FolderWriter::conclude(const Summary& summary, const Timing& timing) {
  write_pending();
  sync(timing);

  replace_file(folder_.summary(), summary_text(summary));
}

void FolderWriter::write_pending() {
  if (pending_.empty()) return;
  // Nor may a report stand beside games that have overtaken it.
  if (!std::exchange(has_written_, true)) folder_.remove_report();
  log_.append(pending_);
  pending_.clear();
}

void FolderWriter::sync(const Timing& timing) {
  log_.sync();
  replace_file(folder_.timing(), timing_text(*manifest_, timing));
  synced_ = Clock::now();
}

}  // namespace roundrobin
