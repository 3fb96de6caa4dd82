#include "engine/platform/work_folder.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

fs::file_time_type date_of_copies() {
  return std::chrono::file_clock::from_sys(std::chrono::sys_seconds(kDateOfCopies));
}

/// What leads into the folder leads into the copy, and all else where it did.
fs::path target_for_copy(const fs::path& link, const fs::path& folder) {
  std::error_code endless;
  const fs::path target =
      fs::weakly_canonical(link.parent_path() / fs::read_symlink(link), endless);
  if (endless) return link.filename();
  const bool leaves = *target.lexically_relative(folder).begin() == "..";
  return leaves ? target : target.lexically_relative(link.parent_path());
}

}  // namespace

void mark_as_copied(const fs::path& path) { fs::last_write_time(path, date_of_copies()); }

bool is_marked_as_copied(const fs::path& path) {
  std::error_code gone;
  return fs::last_write_time(path, gone) == date_of_copies();
}

void link_in_copy(const fs::path& original, const fs::path& folder, const fs::path& made) {
  fs::create_symlink(fs::is_symlink(original) ? target_for_copy(original, folder) : original, made);
}

}  // namespace roundrobin
