#include "engine/platform/unix/keeper_file.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <mutex>

#include "engine/platform/file.hpp"
#include "engine/platform/machine.hpp"
#include "engine/platform/system.hpp"
#include "engine/platform/unix/keeper.hpp"

namespace roundrobin {

int spawn_keeper(std::string_view bytes, const std::function<int(const std::string&)>& spawn) {
  namespace fs = std::filesystem;
  if (home_folder().empty()) throw RunFailure("outside programs need a home folder; set HOME");
  // Kept, because macOS examines each new program before it first runs.
  static const fs::path file = fs::path(home_folder()) / ".cache/roundrobin" /
                               fmt::format("{:x}", std::hash<std::string_view>()(bytes)) /
                               kKeeperName;
  static std::mutex writing;
  if (const std::scoped_lock lock(writing); !is_executable(file)) {
    const fs::path draft = fs::path(file) += std::to_string(secret_seed());
    std::error_code reported_by_writing;
    fs::create_directories(file.parent_path(), reported_by_writing);
    replace_file(draft, bytes);
    fs::permissions(draft, fs::perms::owner_all);
    fs::rename(draft, file);
  }
  return spawn(file);
}

}  // namespace roundrobin
