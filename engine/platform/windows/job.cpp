#include "engine/platform/windows/job.hpp"

#include <psapi.h>

#include <algorithm>
#include <array>

#include "engine/core/error.hpp"
#include "engine/platform/windows/threads.hpp"

// In ntdll since Windows XP, but in no header.
extern "C" LONG NTAPI NtSuspendProcess(HANDLE process);  // NOLINT(readability-identifier-naming)
extern "C" LONG NTAPI NtResumeProcess(HANDLE process);   // NOLINT(readability-identifier-naming)

namespace roundrobin {

void check_start(bool succeeded) {
  if (!succeeded) throw RunFailure("cannot start a process: " + cause_of(last_error()));
}

Job::Job() : job_(CreateJobObjectW(nullptr, nullptr)) {
  check_start(job_.is_open());
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // A program that crashes would otherwise wait for someone to close a dialog.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  check_start(SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                      sizeof limits) != FALSE);
}

std::vector<DWORD> Job::members() const {
  struct {
    DWORD assigned = 0;
    DWORD listed = 0;
    std::array<ULONG_PTR, 1024> processes;
  } list;
  QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
  return {list.processes.begin(), list.processes.begin() + list.listed};
}

void Job::stop_all() {
  // Only what is stopped can be listed without its changing meanwhile.
  for (bool has_found_more = true; std::exchange(has_found_more, false);) {
    for (const DWORD member : members()) {
      if (stopped_.contains(member)) continue;
      NtSuspendProcess(stopped_.emplace(member, OpenProcess(PROCESS_SUSPEND_RESUME, FALSE, member))
                           .first->second.get());
      has_found_more = true;
    }
  }
}

void Job::continue_all() {
  for (const auto& [member, process] : std::exchange(stopped_, {})) NtResumeProcess(process.get());
}

bool Job::wants_to_run() {
  const std::vector<DWORD> processes = members();
  return std::ranges::any_of(runnable_threads(), [&](const ThreadId& each) {
    return std::ranges::count(processes, each.process) > 0;
  });
}

std::chrono::nanoseconds Job::cpu_time() {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
  QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &used, sizeof used,
                            nullptr);
  return WindowsTicks(used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart);
}

// The job's own limit is on what is reserved for use, which for Java is far more than it touches.
std::uint64_t Job::memory() const {
  std::uint64_t sum = 0;
  for (const DWORD member : members()) {
    const Handle process(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, member));
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(process.get(), &counters, sizeof counters);
    sum += counters.WorkingSetSize;
  }
  return sum;
}

void Job::end_all() {
  constexpr DWORD kLongestDeath = 5000;
  std::vector<Handle> dying;
  for (const DWORD member : members()) dying.emplace_back(OpenProcess(SYNCHRONIZE, FALSE, member));
  TerminateJobObject(job_.get(), 1);
  for (const Handle& process : dying) WaitForSingleObject(process.get(), kLongestDeath);
}

}  // namespace roundrobin
