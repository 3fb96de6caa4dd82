#pragma once

// The copy of a user's folder in which a program works. The keeper makes it.

#include <cstdint>
#include <filesystem>
#include <functional>

namespace roundrobin {

/// Its name, in the scratch folder.
inline constexpr const char* kWorkFolder = "roundrobin-work";

enum class FolderPart : std::uint8_t {
  File,
  Folder,
  Link,
  /// A venv or node_modules, which is large, and so is linked to.
  Packages,
};

/// Shows `visit` all below the folder that goes into a copy, each folder before its contents. That
/// leaves out git's and Python's caches, and our own results. Throws filesystem_error.
void for_each_part(const std::filesystem::path& folder,
                   const std::function<void(const std::filesystem::path&, FolderPart)>& visit);

/// Throws filesystem_error.
void copy_for_work(const std::filesystem::path& folder, const std::filesystem::path& copy);

/// Whether nothing in a copy has been written, added or removed.
bool is_as_copied(const std::filesystem::path& copy);

}  // namespace roundrobin
