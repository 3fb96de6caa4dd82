#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <string_view>

#include "engine/core/error.hpp"

namespace roundrobin {

/// A file open for appending. Every member throws RunFailure.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// False if another process holds the lock. It lasts until this one closes the file or dies.
  [[nodiscard]] bool try_lock() const;
  void truncate(std::uintmax_t size) const;
  void append(std::string_view bytes) const;
  /// Returns once the bytes would survive a power cut.
  void sync() const;

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  /// A descriptor, or on Windows a handle.
  std::intptr_t file_;
};

/// For its bytes. Null, with errno set, if it cannot be opened.
std::FILE* open_to_read(const std::filesystem::path& path);

/// A file takes the place of any that has the new name. Throws runtime_error.
void move_path(const std::filesystem::path& from, const std::filesystem::path& to);

/// Removes a file, or a folder and all in it, but nothing that a link leads to. The first throws
/// filesystem_error.
void remove_tree(const std::filesystem::path& path);
void remove_tree(const std::filesystem::path& path, std::error_code& error);

/// Throws InputError for a network path on Windows, which GCC's library would take for a local one.
std::filesystem::path absolute_path(const std::filesystem::path& path);

/// To the file system's own precision, for telling whether a file has changed. The least time if
/// there is no such file.
std::filesystem::file_time_type time_of_change(const std::filesystem::path& path);

/// As a shell would match them.
bool matches_wildcards(const std::filesystem::path& pattern, const std::filesystem::path& name);

/// Whether an ordinary file may have this name there.
bool windows_allows(std::string_view name);

bool is_executable(const std::filesystem::path& path);
bool is_readable(const std::filesystem::path& path);
bool is_writable(const std::filesystem::path& path);

/// Throws InputError if `replace_file` could plainly not write here.
void check_writable(const std::filesystem::path& path);

/// Readers see the old contents or the new, never a part. Throws RunFailure.
void replace_file(const std::filesystem::path& path, std::string_view contents);
void replace_file(const std::filesystem::path& path,
                  const std::function<void(const OutputFile&)>& write);

}  // namespace roundrobin
