#include "engine/platform/file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fnmatch.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace roundrobin {

OutputFile::OutputFile(std::filesystem::path path)
    : path_(std::move(path)),
      file_(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  if (file_ < 0) fail();
}

OutputFile::~OutputFile() {
  // A program that another thread is starting has a copy, which would hold the lock a little
  // longer.
  flock(static_cast<int>(file_), LOCK_UN);
  close(static_cast<int>(file_));
}

bool OutputFile::try_lock() const {
  // Some network file systems have no locks, which is no reason to refuse them.
  return flock(static_cast<int>(file_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void OutputFile::truncate(std::uintmax_t size) const {
  if (ftruncate(static_cast<int>(file_), static_cast<off_t>(size)) != 0) fail();
}

void OutputFile::append(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = write(static_cast<int>(file_), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void OutputFile::sync() const {
  if (fsync(static_cast<int>(file_)) != 0 && errno != EINVAL) fail();
}

void OutputFile::fail() const {
  throw RunFailure(
      fmt::format("cannot write {}: {}", path_.string(), std::generic_category().message(errno)));
}

std::FILE* open_to_read(const std::filesystem::path& path) {
  return std::fopen(path.c_str(), "rb");
}

void move_path(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::filesystem::rename(from, to);
}

void remove_tree(const std::filesystem::path& path, std::error_code& error) {
  std::filesystem::remove_all(path, error);
}

std::filesystem::file_time_type time_of_change(const std::filesystem::path& path) {
  std::error_code gone;
  return std::filesystem::last_write_time(path, gone);
}

bool matches_wildcards(const std::filesystem::path& pattern, const std::filesystem::path& name) {
  return fnmatch(pattern.c_str(), name.c_str(), FNM_PERIOD) == 0;
}

bool is_executable(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

bool is_readable(const std::filesystem::path& path) { return access(path.c_str(), R_OK) == 0; }

bool is_writable(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

}  // namespace roundrobin
