#pragma once

#include <memory>
#include <vector>

#include "tournament/results/summary.hpp"
#include "tournament/results/timing.hpp"
#include "tournament/store/stored_run.hpp"

namespace roundrobin {

struct Merged {
  Summary summary;
  bool has_stages_left;
};

/// All the shards of one run, or of one stage of it.
class Shards {
 public:
  /// Throws InputError, naming every shard that is missing, unfinished, given twice or of another
  /// run.
  Shards(const std::vector<Folder>& folders, bool assumes_unchanged);

  /// Streams their games into a folder that is unused, or that holds all or the start of this same
  /// merge. If a log is damaged it removes what it made, and nothing else. Throws InputError.
  [[nodiscard]] Merged merge_into(const Folder& out) const;

  [[nodiscard]] const Timing& timing() const { return timing_; }

 private:
  [[nodiscard]] bool has_begun_in(const Folder& out) const;
  [[nodiscard]] Shard shard_at(Count index) const;
  [[nodiscard]] Merged copy_games(const Folder& out) const;

  /// Without its shard.
  Manifest manifest_;
  /// What the shards have in common.
  Shard share_;
  /// By index.
  std::vector<Folder> folders_;
  Timing timing_;
};

}  // namespace roundrobin
