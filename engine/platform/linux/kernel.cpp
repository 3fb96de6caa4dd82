#include "engine/platform/unix/kernel.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <array>
#include <csignal>
#include <fstream>

#include "engine/platform/system.hpp"
#include "engine/platform/unix/keeper.hpp"

namespace roundrobin {

Ends make_pipe() {
  std::array<int, 2> ends{};
  return pipe2(ends.data(), O_CLOEXEC) == 0 ? Ends(ends[0], ends[1]) : Ends();
}

Ends make_sockets() {
  std::array<int, 2> ends{};
  const bool is_made = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0;
  return is_made ? Ends(ends[0], ends[1]) : Ends();
}

std::string folder_of_descriptors() { return "/proc/self/fd"; }

void become_keeper() {
  prctl(PR_SET_NAME, kKeeperName);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void become_kept() {
  die_with_parent();
  std::ofstream("/proc/self/oom_score_adj") << 1000;
}

void die_with_parent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }

std::uint64_t out_of_memory_kills() {
  std::ifstream counts("/proc/vmstat");
  std::string name;
  for (std::uint64_t count = 0; counts >> name >> count;) {
    if (name == "oom_kill") return count;
  }
  return 0;
}

bool may_have_sandbox() { return true; }

}  // namespace roundrobin
