#pragma once

#include <filesystem>
#include <string_view>

#include <functional>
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
  int descriptor_;
};

/// As a shell would match them.
bool matches_wildcards(const std::filesystem::path& pattern, const std::filesystem::path& name);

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
