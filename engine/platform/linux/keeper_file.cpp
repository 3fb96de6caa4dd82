#include "engine/platform/unix/keeper_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include <cerrno>
#include <filesystem>

#include "engine/core/error.hpp"
#include "engine/platform/unix/descriptor.hpp"
#include "engine/platform/unix/keeper.hpp"

namespace roundrobin {
namespace {

/// Closed if a limit on the size of files forbids it.
Descriptor in_memory(std::string_view bytes) {
  const Descriptor file(memfd_create(kKeeperName, MFD_CLOEXEC));
  if (write(file.number(), bytes.data(), bytes.size()) != std::ssize(bytes)) return Descriptor();
  // Above the descriptors that the child is given.
  return Descriptor(fcntl(file.number(), F_DUPFD_CLOEXEC, kLifeline + 1));
}

}  // namespace

int spawn_keeper(std::string_view bytes, const std::function<int(const std::string&)>& spawn) {
  const Descriptor file = in_memory(bytes);
  int error = file.is_open() ? spawn("/proc/self/fd/" + std::to_string(file.number())) : EACCES;
  if (error != EACCES && error != ENOENT) return error;
  std::error_code missing;
  std::filesystem::path beside = std::filesystem::read_symlink("/proc/self/exe", missing);
  if (missing) throw RunFailure("outside programs need /proc, which is not there; mount it");
  error = spawn(beside.replace_filename("roundrobin_keeper"));
  if (error != ENOENT) return error;
  throw RunFailure("this system will not run a program from memory; copy roundrobin_keeper to " +
                   beside.string());
}

}  // namespace roundrobin
