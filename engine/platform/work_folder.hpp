#pragma once

// The copy of a user's folder in which a program works.

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>

namespace roundrobin {

/// How the name of a scratch folder begins.
inline constexpr std::string_view kScratchPrefix = "roundrobin-";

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

// Each system has its own of the rest.

/// The date of all in a copy, so that any other shows a change. Every file system can hold it.
inline constexpr std::chrono::sys_days kDateOfCopies = std::chrono::year(2000) / 1 / 1;

/// Throws filesystem_error.
void mark_as_copied(const std::filesystem::path& path);
bool is_marked_as_copied(const std::filesystem::path& path);

/// Makes what stands in the copy for a link or the packages in `folder`. Throws filesystem_error.
void link_in_copy(const std::filesystem::path& original, const std::filesystem::path& folder,
                  const std::filesystem::path& made);

}  // namespace roundrobin
