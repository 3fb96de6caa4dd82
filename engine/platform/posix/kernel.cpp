#include "engine/platform/unix/kernel.hpp"

#include <fcntl.h>
#include <sys/socket.h>

#include <array>
#include <chrono>
#include <thread>

#include "engine/platform/system.hpp"

namespace roundrobin {
namespace {

/// A keeper that another thread starts just before this closes what it inherits.
Ends not_inherited(const std::array<int, 2>& ends) {
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return Ends(ends[0], ends[1]);
}

}  // namespace

Ends make_pipe() {
  std::array<int, 2> ends{};
  return pipe(ends.data()) == 0 ? not_inherited(ends) : Ends();
}

Ends make_sockets() {
  std::array<int, 2> ends{};
  return socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0 ? not_inherited(ends) : Ends();
}

std::string folder_of_descriptors() { return "/dev/fd"; }

// POSIX has no such calls. Orphans are found by their session instead.
void become_keeper() {}
void become_kept() {}

void die_with_parent() {
  std::thread([parent = getppid()] {
    while (getppid() == parent) std::this_thread::sleep_for(std::chrono::milliseconds(100));
    _exit(1);
  }).detach();
}

std::uint64_t out_of_memory_kills() { return 0; }

bool may_have_sandbox() { return false; }

}  // namespace roundrobin
