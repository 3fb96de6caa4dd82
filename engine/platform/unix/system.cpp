#include "engine/platform/system.hpp"

#include <cstdlib>

namespace roundrobin {

std::string environment_variable(const std::string& name) {
  const char* const value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

std::string home_folder() { return environment_variable("HOME"); }

std::string users_path() {
  // Debian keeps gtp-rhino among its games.
  return environment_variable("PATH") + ":/usr/local/bin:/usr/bin:/bin:/usr/games";
}

std::vector<std::string> names_of_program(const std::string& word) { return {word}; }

std::vector<std::string> shell_words(const std::filesystem::path& folder,
                                     const std::string& command) {
  return {"/bin/sh", "-c", "cd \"$0\" || exit\nexec 2>&1\n" + command, folder};
}

}  // namespace roundrobin
