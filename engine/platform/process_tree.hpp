#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace roundrobin {

/// The processes below a keeper. It adopts orphans, so they are all that its program started.
std::vector<pid_t> descendants_of(pid_t keeper);

/// Whether they hold more than this much memory. A page that several share counts once.
bool holds_more_than(const std::vector<pid_t>& processes, std::uint64_t bytes);

/// The thread that made this object, as other threads see it for as long as it runs.
class WatchedThread {
 public:
  WatchedThread();

  /// Whether it is running, or would be if the machine let it.
  [[nodiscard]] bool wants_to_run() const;
  [[nodiscard]] std::chrono::nanoseconds cpu_time() const;
  void signal(int number) const;

 private:
  pid_t id_;
  clockid_t clock_{};
};

/// A program and all that it has started, as the manager sees them.
class ProcessTree {
 public:
  explicit ProcessTree(pid_t keeper) : keeper_(keeper) {}

  void pause();
  void resume();
  [[nodiscard]] bool is_paused() const { return is_paused_; }

  /// Whether any thread is running, or would be if the machine let it.
  bool wants_to_run();
  /// Whether it has a file open for writing below a folder of this name.
  bool writes_below(std::string_view folder);
  /// Since the program began.
  std::chrono::nanoseconds cpu_time();

 private:
  using Clock = std::chrono::steady_clock;

  struct Member {
    pid_t process;
    pid_t group;
    std::optional<clockid_t> clock;
  };

  /// Reading /proc takes longer than a quick move does, so the list is kept for a moment.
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
  Clock::time_point refreshed_;
  Clock::time_point listed_;
  /// When a pause last made sure that it had reached every process.
  Clock::time_point checked_;
  bool is_paused_ = false;
};

}  // namespace roundrobin
