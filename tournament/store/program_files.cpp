#include "tournament/store/program_files.hpp"

#include <fmt/format.h>

#include <fstream>
#include <set>

#include "strategies/external/command.hpp"
#include "tournament/tally/hashes.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

/// A folder on a class path may be `.`, and hold results and logs besides.
bool is_code(const fs::path& file) {
  static const std::set<fs::path> extensions = {".class", ".jar", ".js", ".lisp", ".lua",
                                                ".pl",    ".py",  ".rb", ".so"};
  return extensions.contains(file.extension());
}

Hash hash_contents(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string block(std::size_t{1} << 16, '\0');
  Hash hash = 0;
  while (file.read(block.data(), std::ssize(block)).gcount() > 0)
    hash = hash_of({block.data(), static_cast<std::size_t>(file.gcount())}, hash);
  return hash;
}

Hash hash_code_below(const fs::path& folder) {
  constexpr int kDeepestFolder = 8;
  Hash sum = 0;  // in any order
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                              error);
       !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    if (entry.depth() == kDeepestFolder) entry.disable_recursion_pending();
    if (std::error_code ignored; is_code(entry->path()) && entry->is_regular_file(ignored))
      sum += hash_of(entry->path().filename().string(), hash_contents(entry->path()));
  }
  return sum;
}

}  // namespace

FileHashes hash_program(const std::string& command) {
  const CommandLine line(command);
  std::vector<std::string> files = line.files();
  if (files.empty()) files = {find_program(line.words()[0], users_path())};
  FileHashes hashes;
  for (const fs::path path : files) {
    std::error_code ignored;
    const bool is_folder = fs::is_directory(path, ignored);
    if (!is_folder && !fs::is_regular_file(path, ignored)) continue;
    // By name alone, so that the files may be moved, or mounted elsewhere on another machine.
    hashes[path.has_filename() ? path.filename().string() : "."] +=
        fmt::format("{:016x}", is_folder ? hash_code_below(path) : hash_contents(path));
  }
  return hashes;
}

std::optional<std::string> changed_file(const std::string& player, const Config& before,
                                        const Config& now) {
  const auto files_in = [&](const Config& config) {
    const auto found = config.program_files.find(player);
    return found == config.program_files.end() ? FileHashes() : found->second;
  };
  FileHashes today = files_in(now);
  for (const auto& [file, hash] : files_in(before)) {
    if (today[file] != hash) return file;
  }
  return std::nullopt;
}

}  // namespace roundrobin
