#include "engine/platform/work_folder.hpp"

#include <chrono>

#include "engine/platform/keeper.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

/// The date of all in a copy, so that any other shows a change. Every file system can hold it.
fs::file_time_type date_of_copies() {
  const std::chrono::sys_seconds date = std::chrono::sys_days(std::chrono::year(2000) / 1 / 1);
  return std::chrono::file_clock::from_sys(date);
}

bool is_left_out(const fs::path& folder) {
  const std::string name = folder.filename();
  std::error_code ignored;
  const bool is_scratch =
      name.starts_with(kScratchPrefix) &&
      fs::equivalent(folder.parent_path(), fs::temp_directory_path(ignored), ignored);
  return is_scratch || name == ".git" || name == "__pycache__" ||
         (fs::exists(folder / "games.jsonl") && fs::exists(folder / "manifest.json"));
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

void for_each_part(const fs::path& folder,
                   const std::function<void(const fs::path&, FolderPart)>& visit) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path& path = entry.path();
    if (entry.is_symlink()) {
      visit(path, FolderPart::Link);
    } else if (entry.is_regular_file()) {
      visit(path, FolderPart::File);
    } else if (!entry.is_directory() || is_left_out(path)) {
      continue;
    } else if (path.filename() == "node_modules" || fs::exists(path / "pyvenv.cfg")) {
      visit(path, FolderPart::Packages);
    } else {
      visit(path, FolderPart::Folder);
      for_each_part(path, visit);
    }
  }
}

void copy_for_work(const fs::path& folder, const fs::path& copy) {
  const fs::path source = fs::canonical(folder);
  fs::create_directory(copy);
  for_each_part(source, [&](const fs::path& path, FolderPart part) {
    const fs::path made = copy / path.lexically_relative(source);
    switch (part) {
      case FolderPart::Folder: fs::create_directory(made); break;
      case FolderPart::Link: fs::create_symlink(target_for_copy(path, source), made); break;
      case FolderPart::Packages: fs::create_symlink(path, made); break;
      case FolderPart::File:
        fs::copy_file(path, made);
        fs::permissions(made, fs::perms::owner_write, fs::perm_options::add);
    }
  });
  fs::last_write_time(copy, date_of_copies());
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(copy)) {
    if (!entry.is_symlink()) fs::last_write_time(entry, date_of_copies());
  }
}

bool is_as_copied(const fs::path& copy) {
  std::error_code error;
  if (fs::last_write_time(copy, error) != date_of_copies()) return false;
  for (fs::recursive_directory_iterator entry(copy, error); !error && entry != fs::end(entry);
       entry.increment(error)) {
    if (std::error_code ignored;
        !entry->is_symlink(ignored) && entry->last_write_time(ignored) != date_of_copies())
      return false;
  }
  return !error;
}

}  // namespace roundrobin
