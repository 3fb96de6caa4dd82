#pragma once

#include <sys/types.h>

#include <vector>

#include "engine/platform/process_tree.hpp"

namespace roundrobin {

/// The processes below a keeper.
class KeptTree final : public ProcessTree {
 public:
  explicit KeptTree(pid_t keeper) : keeper_(keeper) {}

  bool wants_to_run() override;
  bool writes_below(std::string_view folder) override;
  std::chrono::nanoseconds cpu_time() override;

 private:
  using Clock = std::chrono::steady_clock;

  struct Member {
    pid_t process;
    pid_t group;
  };

  void stop_all() override;
  void continue_all() override;

  /// Listing takes longer than a quick move does, so the list is kept for a moment.
  void refresh_if_old();
  /// Lists the processes again, unless none has started, ended or changed its group.
  void refresh();
  void signal(int number) const;

  pid_t keeper_;
  std::vector<Member> members_;
  std::vector<pid_t> groups_;
  /// The machine's newest process, at the last refresh.
  pid_t newest_ = 0;
  /// The CPU time of processes that have ended.
  std::chrono::nanoseconds ended_{};
  /// How long a list is kept.
  Clock::duration lifetime_{};
  Clock::time_point refreshed_;
  Clock::time_point listed_;
  /// When a pause last made sure that it had reached every process.
  Clock::time_point checked_;
};

}  // namespace roundrobin
