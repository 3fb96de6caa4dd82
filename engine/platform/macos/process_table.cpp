#include "engine/platform/unix/process_table.hpp"

#include <libproc.h>
#include <mach/mach.h>
#include <mach/mach_time.h>
#include <pthread.h>
#include <sys/fcntl.h>
#include <sys/resource.h>

#include <algorithm>

#include "engine/platform/posix/family.hpp"
#include "engine/platform/watched_thread.hpp"

namespace roundrobin {
namespace {

using std::chrono::nanoseconds;

/// All zero for a process that has gone.
template <class Facts>
  requires std::is_trivial_v<Facts>
Facts facts_of(pid_t process, int kind) {
  Facts facts{};
  return proc_pidinfo(process, kind, 0, &facts, sizeof facts) > 0 ? facts : Facts{};
}

rusage_info_v2 usage_of(pid_t process) {
  rusage_info_v2 usage{};
  proc_pid_rusage(process, RUSAGE_INFO_V2, reinterpret_cast<rusage_info_t*>(&usage));
  return usage;
}

/// On Apple silicon a tick is not a nanosecond.
nanoseconds from_ticks(std::uint64_t ticks) {
  mach_timebase_info_data_t tick{};
  mach_timebase_info(&tick);
  return nanoseconds(ticks * tick.numer / tick.denom);
}

thread_basic_info facts_of_thread(mach_port_t thread) {
  thread_basic_info facts{};
  mach_msg_type_number_t size = THREAD_BASIC_INFO_COUNT;
  thread_info(thread, THREAD_BASIC_INFO, reinterpret_cast<thread_info_t>(&facts), &size);
  return facts;
}

}  // namespace

struct WatchedThread::Handle {
  mach_port_t port = pthread_mach_thread_np(pthread_self());
};

WatchedThread::WatchedThread() : handle_(std::make_shared<Handle>()) {}

bool WatchedThread::wants_to_run() const {
  return facts_of_thread(handle_->port).run_state == TH_STATE_RUNNING;
}

nanoseconds WatchedThread::cpu_time() const {
  const thread_basic_info facts = facts_of_thread(handle_->port);
  return std::chrono::seconds(facts.user_time.seconds + facts.system_time.seconds) +
         std::chrono::microseconds(facts.user_time.microseconds + facts.system_time.microseconds);
}

std::vector<Kinship> all_processes() {
  // With room for those that start meanwhile.
  std::vector<pid_t> processes(2 *
                               static_cast<std::size_t>(std::max(proc_listallpids(nullptr, 0), 0)));
  proc_listallpids(processes.data(), static_cast<int>(processes.size() * sizeof(pid_t)));
  std::erase(processes, 0);
  std::vector<Kinship> all;
  for (const pid_t process : processes) {
    const auto facts = facts_of<proc_bsdshortinfo>(process, PROC_PIDT_SHORTBSDINFO);
    if (facts.pbsi_pid != 0) all.push_back({process, static_cast<pid_t>(facts.pbsi_ppid)});
  }
  return all;
}

// As Activity Monitor counts it.
bool holds_more_than(const std::vector<pid_t>& processes, std::uint64_t bytes) {
  std::uint64_t sum = 0;
  for (const pid_t process : processes) sum += usage_of(process).ri_phys_footprint;
  return sum > bytes;
}

bool is_runnable(pid_t process) {
  return facts_of<proc_taskinfo>(process, PROC_PIDTASKINFO).pti_numrunning > 0;
}

nanoseconds cpu_time_of(pid_t process) {
  const rusage_info_v2 usage = usage_of(process);
  return from_ticks(usage.ri_user_time + usage.ri_system_time);
}

nanoseconds cpu_time_of_ended_children(pid_t process) {
  const rusage_info_v2 usage = usage_of(process);
  return from_ticks(usage.ri_child_user_time + usage.ri_child_system_time);
}

bool is_writing_to(pid_t process, std::string_view part) {
  std::vector<proc_fdinfo> files(facts_of<proc_bsdinfo>(process, PROC_PIDTBSDINFO).pbi_nfiles);
  proc_pidinfo(process, PROC_PIDLISTFDS, 0, files.data(),
               static_cast<int>(files.size() * sizeof(proc_fdinfo)));
  return std::ranges::any_of(files, [&](const proc_fdinfo& file) {
    vnode_fdinfowithpath facts{};
    return file.proc_fdtype == PROX_FDTYPE_VNODE &&
           proc_pidfdinfo(process, file.proc_fd, PROC_PIDFDVNODEPATHINFO, &facts, sizeof facts) >
               0 &&
           (facts.pfi.fi_openflags & FWRITE) != 0 &&
           std::string_view(facts.pvip.vip_path).find(part) != std::string_view::npos;
  });
}

}  // namespace roundrobin
