#include "engine/platform/posix/family.hpp"

#include <unistd.h>

#include <set>

#include "engine/platform/unix/process_table.hpp"

namespace roundrobin {

// An orphan has lost its parent, but is still in the session that one of the family began.
std::vector<pid_t> descendants_of(pid_t keeper) {
  const std::vector<Kinship> all = all_processes();
  std::set<pid_t> family;
  for (std::size_t before = 1; before != family.size();) {
    before = family.size();
    for (const auto& [process, parent] : all) {
      // The program begins a session at once. What stays in the keeper's is only its helper.
      const pid_t session = getsid(process);
      if (session > 0 && session != keeper &&
          (parent == keeper || family.contains(parent) || family.contains(session)))
        family.insert(process);
    }
  }
  return {family.begin(), family.end()};
}

std::vector<pid_t> orphans_of(pid_t program) {
  std::vector<pid_t> orphans;
  for (const Kinship& each : all_processes()) {
    if (getsid(each.process) == program) orphans.push_back(each.process);
  }
  return orphans;
}

pid_t newest_process() { return 0; }

}  // namespace roundrobin
