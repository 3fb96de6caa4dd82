#include "engine/platform/process_tree.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <utility>

namespace roundrobin {
namespace {

namespace fs = std::filesystem;
using std::chrono::nanoseconds;

constexpr std::chrono::milliseconds kListsLast{5};
/// Even a list that looks right may lack a process that was only half made.
constexpr std::chrono::milliseconds kListsLastAtMost{50};

fs::path folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

std::vector<fs::path> threads_of(pid_t process) {
  std::vector<fs::path> threads;
  std::error_code gone;
  for (fs::directory_iterator task(folder_of(process) / "task", gone);
       !gone && task != fs::directory_iterator(); task.increment(gone))
    threads.push_back(task->path());
  return threads;
}

struct ProcessStatus {
  char state = 'X';
  pid_t group = 0;
  nanoseconds children_cpu{};
};

/// From the file `stat` of a process or a thread. The fields are in proc(5).
ProcessStatus status_in(const fs::path& folder) {
  std::string text;
  std::getline(std::ifstream(folder / "stat"), text, '\0');
  ProcessStatus status;
  long user = 0;
  long system = 0;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the kernel wrote them
  if (std::sscanf(text.c_str() + (text.rfind(')') + 1),
                  " %c %*s %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld", &status.state,
                  &status.group, &user, &system) != 4)
    return {};
  status.children_cpu =
      nanoseconds(std::chrono::seconds(1)) / sysconf(_SC_CLK_TCK) * (user + system);
  return status;
}

/// The last process or thread started on this machine. It is 0 until it has been seen to change,
/// since some containers make it up.
pid_t newest_process() {
  static const int loads = open("/proc/loadavg", O_RDONLY | O_CLOEXEC);
  std::array<char, 128> line{};
  if (pread(loads, line.data(), line.size() - 1, 0) <= 0) return 0;
  const char* const last_word = std::strrchr(line.data(), ' ');
  const auto newest =
      last_word == nullptr ? 0 : static_cast<pid_t>(std::strtol(last_word, nullptr, 10));
  static const pid_t first_seen = newest;
  return newest == first_seen ? 0 : newest;
}

/// Bytes, from a line such as `Pss: 120 kB`.
std::optional<std::uint64_t> size_in(pid_t process, std::string_view file, std::string_view label) {
  std::ifstream sizes(folder_of(process) / file);
  for (std::string word; sizes >> word;) {
    if (std::uint64_t kilobytes = 0; word == label && sizes >> kilobytes) return kilobytes << 10;
  }
  return std::nullopt;
}

bool is_runnable(const fs::path& thread) {
  const char state = status_in(thread).state;
  return state == 'R' || state == 'D';  // D waits for the disk, or for swap
}

}  // namespace

WatchedThread::WatchedThread() : id_(static_cast<pid_t>(syscall(SYS_gettid))) {
  pthread_getcpuclockid(pthread_self(), &clock_);
}

bool WatchedThread::wants_to_run() const {
  return is_runnable("/proc/self/task/" + std::to_string(id_));
}

nanoseconds WatchedThread::cpu_time() const {
  timespec used{};
  clock_gettime(clock_, &used);
  return std::chrono::seconds(used.tv_sec) + nanoseconds(used.tv_nsec);
}

void WatchedThread::signal(int number) const { syscall(SYS_tgkill, getpid(), id_, number); }

std::vector<pid_t> descendants_of(pid_t keeper) {
  std::vector<pid_t> family = {keeper};
  for (std::size_t next = 0; next < family.size(); ++next) {
    for (const fs::path& thread : threads_of(family[next])) {
      std::ifstream children(thread / "children");
      for (pid_t child = 0; children >> child;) family.push_back(child);
    }
  }
  family.erase(family.begin());
  return family;
}

bool holds_more_than(const std::vector<pid_t>& processes, std::uint64_t bytes) {
  const auto resident = [](pid_t process) {
    return size_in(process, "status", "VmRSS:").value_or(0);
  };
  std::uint64_t sum = 0;
  for (const pid_t process : processes) sum += resident(process);
  // Sharing out the pages is slow, and can only lower the sum.
  if (sum <= bytes) return false;
  sum = 0;
  for (const pid_t process : processes) {
    const auto shared_out = size_in(process, "smaps_rollup", "Pss:");
    sum += shared_out ? *shared_out : resident(process);
  }
  return sum > bytes;
}

void ProcessTree::pause() {
  if (std::exchange(is_paused_, true)) return;
  signal(SIGSTOP);
  if (Clock::now() - checked_ < kListsLast) return;
  // Only what is stopped can be listed without its changing meanwhile.
  refresh();
  signal(SIGSTOP);
  checked_ = refreshed_;
}

void ProcessTree::resume() {
  if (std::exchange(is_paused_, false)) signal(SIGCONT);
}

bool ProcessTree::wants_to_run() {
  refresh_if_old();
  // With none yet, its keeper is still starting it.
  return members_.empty() || std::ranges::any_of(members_, [](const Member& member) {
           return std::ranges::any_of(threads_of(member.process), is_runnable);
         });
}

bool ProcessTree::writes_below(std::string_view folder) {
  refresh_if_old();
  const std::string part = '/' + std::string(folder) + '/';
  std::error_code gone;
  for (const Member& member : members_) {
    for (fs::directory_iterator file(folder_of(member.process) / "fd", gone);
         !gone && file != fs::directory_iterator(); file.increment(gone)) {
      // The link's own permissions are those with which the file was opened.
      if (fs::read_symlink(*file, gone).string().find(part) != std::string::npos &&
          (file->symlink_status(gone).permissions() & fs::perms::owner_write) != fs::perms::none)
        return true;
    }
  }
  return false;
}

nanoseconds ProcessTree::cpu_time() {
  refresh_if_old();
  nanoseconds sum = ended_;
  for (const Member& member : members_) {
    if (timespec used{}; member.clock && clock_gettime(*member.clock, &used) == 0)
      sum += std::chrono::seconds(used.tv_sec) + nanoseconds(used.tv_nsec);
  }
  return sum;
}

void ProcessTree::refresh_if_old() {
  if (groups_.empty() || Clock::now() - refreshed_ > kListsLast) refresh();
}

void ProcessTree::refresh() {
  refreshed_ = Clock::now();
  const pid_t before = std::exchange(newest_, newest_process());
  const auto has_stayed = [](const Member& each) { return getpgid(each.process) == each.group; };
  if (newest_ != 0 && newest_ == before && refreshed_ - listed_ < kListsLastAtMost &&
      !groups_.empty() && std::ranges::all_of(members_, has_stayed))
    return;

  listed_ = refreshed_;
  members_.clear();
  groups_.clear();
  const std::vector<pid_t> processes = descendants_of(keeper_);
  ended_ = status_in(folder_of(keeper_)).children_cpu;
  for (const pid_t process : processes) {
    const ProcessStatus status = status_in(folder_of(process));
    ended_ += status.children_cpu;
    Member& member = members_.emplace_back(Member{process, status.group, std::nullopt});
    if (clockid_t clock = 0; clock_getcpuclockid(process, &clock) == 0) member.clock = clock;
    if (status.group > 1 && status.group != keeper_ &&
        std::ranges::count(groups_, status.group) == 0)
      groups_.push_back(status.group);
  }
}

void ProcessTree::signal(int number) const {
  for (const pid_t group : groups_) kill(-group, number);
  // One that leads no group may have begun one since it was listed.
  for (const Member& member : members_) {
    if (std::ranges::count(groups_, member.process) == 0) kill(member.process, number);
  }
}

}  // namespace roundrobin
