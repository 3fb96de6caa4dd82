#include "tournament/store/program_files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <fstream>
#include <set>

#include "strategies/external/command.hpp"
#include "tournament/store/nearby_files.hpp"
#include "tournament/tally/hashes.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

/// A folder on a class path may be `.`, and hold results and logs besides. Stored hashes rest on
/// this list, so it cannot grow.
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

/// In place of a hash.
constexpr std::string_view kWritten = "written";

/// A file that the command does not name is known by its path from the program's folder.
constexpr std::string_view kNearby = "./";

void add_file(const std::string& player, const std::string& name, const fs::path& path,
              Config& config) {
  std::error_code error;
  const auto modified = fs::last_write_time(path, error);
  const bool is_folder = fs::is_directory(path, error);
  if (!is_folder && !fs::is_regular_file(path, error)) return;
  config.program_files[player][name] +=
      fmt::format("{:016x}", is_folder ? hash_code_below(path) : hash_contents(path));
  const bool may_be_output =
      !is_folder && !is_source_or_library(path) && access(path.c_str(), W_OK) == 0;
  if (may_be_output)
    config.watched_files.push_back(
        {.player = player, .name = name, .path = path, .modified = modified});
}

void hash_program(const std::string& player, const CommandLine& command, Config& config) {
  std::vector<std::string> named = command.files();
  if (named.empty()) named = {find_program(command.words()[0], users_path())};
  config.program_files[player];
  // By name alone, so that the files may be moved, or mounted elsewhere on another machine.
  for (const fs::path path : named)
    add_file(player, path.has_filename() ? path.filename().string() : ".", path, config);

  const auto [nearby, are_all] = files_beside(command, config.limits);
  const fs::path home = home_of(command);
  for (const fs::path& path : nearby) {
    const std::string name = std::string(kNearby) + path.lexically_relative(home).string();
    if (is_utf8(name)) add_file(player, name, path, config);  // as JSON needs
  }
  if (!are_all) {
    config.warnings.push_back(
        fmt::format("{} has over {} files or {} MB beside it, so --resume and --reuse may miss a "
                    "change to the rest",
                    player, kMostNearbyFiles, kMostNearbyBytes >> 20));
  }
}

FileHashes files_of(const std::string& player, const Config& config) {
  const auto found = config.program_files.find(player);
  return found == config.program_files.end() ? FileHashes() : found->second;
}

}  // namespace

void hash_programs(Config& config) {
  config.program_files.clear();
  for (const Entrant& player : config.players) {
    if (const auto command = player.spec.command())
      hash_program(player.name, CommandLine(*command), config);
  }
}

void hash_files_of(const Config& earlier, Config& config) {
  for (const Entrant& player : config.players) {
    const auto command = player.spec.command();
    if (!command) continue;
    const fs::path home = home_of(CommandLine(*command));
    FileHashes& today = config.program_files[player.name];
    for (const auto& [name, hash] : files_of(player.name, earlier)) {
      if (name.starts_with(kNearby) && !today.contains(name))
        add_file(player.name, name, (home / name).lexically_normal(), config);
    }
  }
}

void mark_written_files(Config& config) {
  for (const auto& [player, name, path, modified] : config.watched_files) {
    if (std::error_code gone; fs::last_write_time(path, gone) != modified)
      config.program_files[player][name] = kWritten;
  }
}

bool have_same_files(const Config& one, const Config& other) {
  for (const auto& [player, files] : one.program_files) {
    const FileHashes others = files_of(player, other);
    for (const auto& [name, hash] : files) {
      const auto found = others.find(name);
      if (found != others.end() && found->second != hash && hash != kWritten &&
          found->second != kWritten)
        return false;
    }
  }
  return true;
}

std::optional<std::string> changed_file(const std::string& player, const Config& before,
                                        const Config& now) {
  FileHashes today = files_of(player, now);
  for (const auto& [file, hash] : files_of(player, before)) {
    if (today[file] != hash && hash != kWritten && today[file] != kWritten)
      return file.starts_with(kNearby) ? file.substr(kNearby.size()) : file;
  }
  return std::nullopt;
}

}  // namespace roundrobin
