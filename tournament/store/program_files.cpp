#include "tournament/store/program_files.hpp"

#include <fmt/format.h>

#include <fstream>
#include <set>

#include "engine/platform/file.hpp"
#include "strategies/core/python_spec.hpp"
#include "strategies/core/spec_text.hpp"
#include "strategies/external/adapter.hpp"
#include "strategies/external/command.hpp"
#include "tournament/store/nearby_files.hpp"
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

/// In place of a player's name.
constexpr const char* kTheGame = "(the game)";

/// In place of a file's name.
constexpr const char* kTheAdapter = "its adapter";

/// In place of a hash.
constexpr std::string_view kWritten = "written";

/// A file that the command does not name is known by its path from the program's folder.
constexpr std::string_view kNearby = "./";

/// Code of any kind. Some file systems call every file executable, so this goes by its start.
bool is_program(const fs::path& path) {
  std::string start(4, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return is_source_or_library(path) || start.starts_with("#!") || start == "\177ELF" ||
         path.extension() == ".exe";
}

void add_file(const std::string& player, const std::string& name, const fs::path& path,
              Config& config) {
  std::error_code error;
  const auto modified = time_of_change(path);
  const bool is_folder = fs::is_directory(path, error);
  if (!is_folder && !fs::is_regular_file(path, error)) return;
  const Hash hash = is_folder ? hash_code_below(path) : hash_contents(path);
  config.program_files[player][name] += fmt::format("{:016x}", hash);
  const bool may_be_output = !is_folder && !is_program(path) && is_writable(path);
  if (may_be_output)
    config.watched_files.push_back(
        {.player = player, .name = name, .path = path, .modified = modified, .hash = hash});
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
    const std::string name = std::string(kNearby) + path.lexically_relative(home).generic_string();
    if (is_utf8(name)) add_file(player, name, path, config);  // as JSON needs
  }
  if (!are_all) {
    config.warnings.push_back(
        fmt::format("{} has over {} files or {} MB beside it, so --resume and --reuse may miss a "
                    "change to the rest",
                    player, kMostNearbyFiles, kMostNearbyBytes >> 20));
  }
}

FileHashes files_of(const std::string& player, const Manifest& config) {
  const auto found = config.program_files.find(player);
  return found == config.program_files.end() ? FileHashes() : found->second;
}

std::optional<std::string> file_not_shared(const Manifest& one, const Manifest& other) {
  for (const auto& [player, files] : one.program_files) {
    const FileHashes others = files_of(player, other);
    for (const auto& [name, hash] : files) {
      const auto found = others.find(name);
      // Data may be output that came later, and the first release knew only the named files.
      const bool differs =
          found == others.end()
              ? is_source_or_library(name) && other.statistics != Statistics::First
              : found->second != hash && hash != kWritten && found->second != kWritten;
      if (differs) return fmt::format("{} of {}", name, player);
    }
  }
  return std::nullopt;
}

}  // namespace

void hash_programs(Config& config) {
  config.program_files.clear();
  for (const Entrant& player : config.players) {
    if (const auto command = player.command_line()) {
      hash_program(player.name, *command, config);
      const std::string spec = player.spec.value_or("");
      if (const std::string_view adapter = value_in(spec, "adapter"); names_a_file(adapter))
        config.program_files[player.name][kTheAdapter] =
            fmt::format("{:016x}", hash_contents(path_of_value(adapter)));
    }
    if (const auto code = player.python_code(); code && python_host.sources != nullptr)
      config.program_files[player.name] = python_host.sources(*code);
  }
  if (config.game->about.name == kPython && python_host.sources != nullptr)
    config.program_files[kTheGame] = python_host.sources(config.rules.text(kCode));
}

Hash hash_contents(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string block(std::size_t{1} << 16, '\0');
  Hash hash = 0;
  while (file.read(block.data(), std::ssize(block)).gcount() > 0)
    hash = hash_of({block.data(), static_cast<std::size_t>(file.gcount())}, hash);
  return hash;
}

Hash hash_of_folder(const fs::path& folder) {
  Hash sum = 0;  // in any order
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                              error);
       !error && entry != end(entry); entry.increment(error)) {
    const fs::path& path = entry->path();
    if (path.filename() == "__pycache__" || path.filename() == ".git" ||
        fs::exists(path / "pyvenv.cfg", error))
      entry.disable_recursion_pending();
    if (fs::is_regular_file(entry->symlink_status()))
      sum += hash_of(path.lexically_relative(folder).generic_string(), hash_contents(path));
  }
  return sum;
}

void hash_files_of(const Manifest& earlier, Config& config) {
  for (const Entrant& player : config.players) {
    const auto command = player.command_line();
    if (!command) continue;
    const fs::path home = home_of(*command);
    FileHashes& today = config.program_files[player.name];
    for (const auto& [name, hash] : files_of(player.name, earlier)) {
      if (name.starts_with(kNearby) && !today.contains(name))
        add_file(player.name, name, (home / name).lexically_normal(), config);
    }
  }
}

bool mark_written_files(Config& config) {
  return std::erase_if(config.watched_files, [&](const WatchedFile& file) {
           if (time_of_change(file.path) == file.modified || hash_contents(file.path) == file.hash)
             return false;
           config.program_files[file.player][file.name] = kWritten;
           config.warnings.push_back(
               fmt::format("{} changed while {} ran, so it is taken for its output, and no change "
                           "to it will count; "
                           "if you edited it, start again",
                           file.path.string(), file.player));
           return true;
         }) > 0;
}

std::optional<std::string> differing_file(const Manifest& a, const Manifest& b) {
  const auto file = file_not_shared(a, b);
  return file ? file : file_not_shared(b, a);
}

void check_same_game(const Manifest& before, const Config& now) {
  const auto file = changed_file(kTheGame, before, now);
  if (!file || now.assumes_unchanged) return;
  throw InputError(
      fmt::format("the game's {} has changed; start a new run or, if it plays as it did, add "
                  "--assume-unchanged",
                  *file));
}

std::optional<std::string> changed_file(const std::string& player, const Manifest& before,
                                        const Manifest& now) {
  FileHashes today = files_of(player, now);
  std::optional<std::string> missed;
  for (const auto& [file, hash] : files_of(player, before)) {
    const bool is_listed = today.contains(file);
    if (today[file] == hash || hash == kWritten || today[file] == kWritten) continue;
    std::string name = file.starts_with(kNearby) ? file.substr(kNearby.size()) : file;
    if (is_listed) return name;
    // It may only have dropped out because another file, which named it, has changed.
    if (!missed) missed = name;
  }
  return missed;
}

}  // namespace roundrobin
