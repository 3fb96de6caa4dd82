#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tournament/results/hashes.hpp"

namespace roundrobin {

/// How a class's programs are built and started. Where there are several ways, as for several
/// languages, a submission gets the first that names a file which it has.
class Recipe {
 public:
  /// Throws InputError.
  Recipe(std::vector<std::string> commands, std::vector<std::string> builds);

  /// Whether the folder has a file that any of them names.
  [[nodiscard]] bool fits(const std::filesystem::path& folder) const;
  /// All such names, some of them with wildcards.
  [[nodiscard]] std::vector<std::filesystem::path> sought() const;

  [[nodiscard]] std::optional<std::string> build_for(const std::filesystem::path& folder) const;
  /// After any build.
  [[nodiscard]] std::optional<std::string> command_for(const std::filesystem::path& folder) const;

  /// Lets those of the folder's files be run that a command begins with.
  void make_runnable(const std::filesystem::path& folder) const;

  /// Of the commands, the builds, and the course's own files that a build names.
  [[nodiscard]] Hash hash() const;

 private:
  std::vector<std::string> commands_;
  std::vector<std::string> builds_;
};

/// A command without any `bot:…,cmd=` before it.
std::string bare_command(const std::string& command);

}  // namespace roundrobin
