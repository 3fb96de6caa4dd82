#include "engine/platform/unix/process_table.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include "engine/platform/watched_thread.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;
using std::chrono::nanoseconds;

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
                  " %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld", &status.state,
                  &user, &system) != 3)
    return {};
  status.children_cpu =
      nanoseconds(std::chrono::seconds(1)) / sysconf(_SC_CLK_TCK) * (user + system);
  return status;
}

/// Bytes, from a line such as `Pss: 120 kB`.
std::optional<std::uint64_t> size_in(pid_t process, std::string_view file, std::string_view label) {
  std::ifstream sizes(folder_of(process) / file);
  for (std::string word; sizes >> word;) {
    if (std::uint64_t kilobytes = 0; word == label && sizes >> kilobytes) return kilobytes << 10;
  }
  return std::nullopt;
}

bool is_thread_runnable(const fs::path& thread) {
  const char state = status_in(thread).state;
  return state == 'R' || state == 'D';  // D waits for the disk, or for swap
}

nanoseconds time_on(clockid_t clock) {
  timespec used{};
  clock_gettime(clock, &used);
  return std::chrono::seconds(used.tv_sec) + nanoseconds(used.tv_nsec);
}

}  // namespace

struct WatchedThread::Handle {
  pid_t id = static_cast<pid_t>(syscall(SYS_gettid));
  clockid_t clock{};

  Handle() { pthread_getcpuclockid(pthread_self(), &clock); }
};

WatchedThread::WatchedThread() : handle_(std::make_shared<Handle>()) {}

bool WatchedThread::wants_to_run() const {
  return is_thread_runnable("/proc/self/task/" + std::to_string(handle_->id));
}

nanoseconds WatchedThread::cpu_time() const { return time_on(handle_->clock); }

// The keeper adopts orphans, so none is missed.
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

std::vector<pid_t> orphans_of(pid_t /*program*/) { return {}; }

// It is 0 until it has been seen to change, since some containers make it up.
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

// A page that several share counts once.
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

bool is_runnable(pid_t process) {
  return std::ranges::any_of(threads_of(process), is_thread_runnable);
}

nanoseconds cpu_time_of(pid_t process) {
  clockid_t clock = 0;
  return clock_getcpuclockid(process, &clock) == 0 ? time_on(clock) : nanoseconds();
}

nanoseconds cpu_time_of_ended_children(pid_t process) {
  return status_in(folder_of(process)).children_cpu;
}

bool is_writing_to(pid_t process, std::string_view part) {
  std::error_code gone;
  for (fs::directory_iterator file(folder_of(process) / "fd", gone);
       !gone && file != fs::directory_iterator(); file.increment(gone)) {
    // The link's own permissions are those with which the file was opened.
    if (fs::read_symlink(*file, gone).string().find(part) != std::string::npos &&
        (file->symlink_status(gone).permissions() & fs::perms::owner_write) != fs::perms::none)
      return true;
  }
  return false;
}

}  // namespace roundrobin
