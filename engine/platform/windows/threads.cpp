#include "engine/platform/windows/threads.hpp"

#include <winternl.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <span>

#include "engine/platform/watched_thread.hpp"

namespace roundrobin {
namespace {

/// Empty if the system does not tell.
std::vector<std::byte> table_of_processes() {
  static std::atomic<ULONG> last_size = 1 << 16;
  for (ULONG size = last_size;;) {
    std::vector<std::byte> table(size + (size / 8));
    const auto room = static_cast<ULONG>(table.size());
    if (NT_SUCCESS(NtQuerySystemInformation(SystemProcessInformation, table.data(), room, &size))) {
      last_size = size;
      return table;
    }
    if (size <= room) return {};
  }
}

bool is_runnable(const SYSTEM_THREADS& thread) {
  // Ready, running, standing by, waiting for its stack, and ready but for a choice of core.
  constexpr std::array kStates = {1, 2, 3, 6, 7};
  return std::ranges::count(kStates, static_cast<int>(thread.State)) > 0;
}

}  // namespace

std::vector<ThreadId> runnable_threads() {
  std::vector<ThreadId> runnable;
  const std::vector<std::byte> table = table_of_processes();
  // Each process is followed by its threads.
  for (std::size_t at = 0; at < table.size();) {
    const auto* const process = reinterpret_cast<const SYSTEM_PROCESS_INFORMATION*>(&table[at]);
    for (const SYSTEM_THREADS& thread : std::span(
             reinterpret_cast<const SYSTEM_THREADS*>(process + 1), process->NumberOfThreads)) {
      if (is_runnable(thread))
        runnable.push_back({HandleToULong(thread.ClientId.UniqueProcess),
                            HandleToULong(thread.ClientId.UniqueThread)});
    }
    at = process->NextEntryOffset == 0 ? table.size() : at + process->NextEntryOffset;
  }
  return runnable;
}

// The sizes that Windows gives them, as a header's could differ.
static_assert(sizeof(SYSTEM_PROCESS_INFORMATION) == 256 && sizeof(SYSTEM_THREADS) == 80);

struct WatchedThread::Handle {
  DWORD id = GetCurrentThreadId();
  roundrobin::Handle thread{OpenThread(THREAD_QUERY_LIMITED_INFORMATION, FALSE, id)};
};

WatchedThread::WatchedThread() : handle_(std::make_shared<Handle>()) {}

bool WatchedThread::wants_to_run() const {
  return std::ranges::count(runnable_threads(), handle_->id, &ThreadId::thread) > 0;
}

std::chrono::nanoseconds WatchedThread::cpu_time() const {
  FILETIME began{};
  FILETIME ended{};
  FILETIME system{};
  FILETIME user{};
  GetThreadTimes(handle_->thread.get(), &began, &ended, &system, &user);
  return ticks_in(system) + ticks_in(user);
}

}  // namespace roundrobin
