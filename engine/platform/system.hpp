#pragma once

// Where the systems differ in what users type.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace roundrobin {

#ifdef _WIN32
inline constexpr bool kIsWindows = true;
#else
inline constexpr bool kIsWindows = false;
#endif

/// Between the folders of PATH, or of Java's class path.
inline constexpr char kListSeparator = kIsWindows ? ';' : ':';
inline constexpr std::string_view kFolderSeparators = kIsWindows ? "/\\" : "/";

inline bool has_folder(std::string_view word) {
  return word.find_first_of(kFolderSeparators) != std::string_view::npos;
}

/// Empty if it is not set.
std::string environment_variable(const std::string& name);

/// Empty if there is none.
std::string home_folder();

/// PATH, and then any folders of the system's own programs.
std::string users_path();

/// The names of the files that a command's first word may mean, the likeliest first.
std::vector<std::string> names_of_program(const std::string& word);

/// The words that have the system's shell run a command in a folder.
std::vector<std::string> shell_words(const std::filesystem::path& folder,
                                     const std::string& command);

/// Whether this is a system that bubblewrap runs on.
bool may_have_sandbox();

}  // namespace roundrobin
