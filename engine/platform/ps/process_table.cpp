// The process table as `ps` gives it. It is slow and tells less than macOS does, but it lets the
// code in posix/ be tested on any system.

#include "engine/platform/unix/process_table.hpp"

#include <pthread.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <memory>
#include <sstream>
#include <string>

#include "engine/platform/posix/family.hpp"
#include "engine/platform/watched_thread.hpp"

namespace roundrobin {
namespace {

using std::chrono::nanoseconds;

std::istringstream ps(const std::string& arguments) {
  const std::string command = "command -p ps " + arguments;
  // NOLINTNEXTLINE(bugprone-command-processor): only numbers are put into it
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> output(popen(command.c_str(), "r"), pclose);
  std::string text;
  std::array<char, 256> line{};
  while (output && std::fgets(line.data(), line.size(), output.get()) != nullptr)
    text += line.data();
  return std::istringstream(text);
}

nanoseconds time_on(clockid_t clock) {
  timespec used{};
  clock_gettime(clock, &used);
  return std::chrono::seconds(used.tv_sec) + nanoseconds(used.tv_nsec);
}

}  // namespace

struct WatchedThread::Handle {
  clockid_t clock{};

  Handle() { pthread_getcpuclockid(pthread_self(), &clock); }
};

WatchedThread::WatchedThread() : handle_(std::make_shared<Handle>()) {}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): other systems can tell
bool WatchedThread::wants_to_run() const { return false; }

nanoseconds WatchedThread::cpu_time() const { return time_on(handle_->clock); }

std::vector<Kinship> all_processes() {
  std::vector<Kinship> all;
  std::istringstream rows = ps("-A -o pid= -o ppid= -o state=");
  std::string state;
  for (Kinship each{}; rows >> each.process >> each.parent >> state;) {
    if (!state.starts_with('Z')) all.push_back(each);
  }
  return all;
}

bool holds_more_than(const std::vector<pid_t>& processes, std::uint64_t bytes) {
  std::istringstream rows = ps("-A -o pid= -o rss=");
  std::uint64_t sum = 0;
  pid_t process = 0;
  for (std::uint64_t kilobytes = 0; rows >> process >> kilobytes;) {
    if (std::ranges::count(processes, process) > 0) sum += kilobytes << 10;
  }
  return sum > bytes;
}

bool is_runnable(pid_t process) {
  char state = 'X';
  ps("-o state= -p " + std::to_string(process)) >> state;
  return state == 'R' || state == 'D';
}

nanoseconds cpu_time_of(pid_t process) {
  clockid_t clock = 0;
  return clock_getcpuclockid(process, &clock) == 0 ? time_on(clock) : nanoseconds();
}

nanoseconds cpu_time_of_ended_children(pid_t /*process*/) { return {}; }

bool is_writing_to(pid_t /*process*/, std::string_view /*part*/) { return false; }

}  // namespace roundrobin
