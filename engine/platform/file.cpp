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
      descriptor_(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) fail();
}

OutputFile::~OutputFile() {
  // A program that another thread is starting has a copy, which would hold the lock a little
  // longer.
  flock(descriptor_, LOCK_UN);
  close(descriptor_);
}

bool OutputFile::try_lock() const {
  // Some network file systems have no locks, which is no reason to refuse them.
  return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void OutputFile::truncate(std::uintmax_t size) const {
  if (ftruncate(descriptor_, static_cast<off_t>(size)) != 0) fail();
}

void OutputFile::append(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void OutputFile::sync() const {
  if (fsync(descriptor_) != 0 && errno != EINVAL) fail();
}

void OutputFile::fail() const {
  throw RunFailure(
      fmt::format("cannot write {}: {}", path_.string(), std::generic_category().message(errno)));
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

void check_writable(const std::filesystem::path& path) {
  const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
  std::error_code ignored;
  const bool is_special =
      std::filesystem::exists(path, ignored) && !std::filesystem::is_regular_file(path, ignored);
  if (path.has_filename() && !is_special && is_writable(folder)) return;
  throw InputError(
      fmt::format("cannot write {}; give an ordinary file in a folder that exists", path.string()));
}

void replace_file(const std::filesystem::path& path, std::string_view contents) {
  replace_file(path, [&](const OutputFile& file) { file.append(contents); });
}

void replace_file(const std::filesystem::path& path,
                  const std::function<void(const OutputFile&)>& write) {
  const std::filesystem::path draft = path.string() + ".part";
  try {
    const OutputFile file(draft);
    file.truncate(0);
    write(file);
    file.sync();
    std::filesystem::rename(draft, path);
  } catch (const std::exception&) {
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    throw;
  }
}

}  // namespace roundrobin
