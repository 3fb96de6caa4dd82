#include "engine/platform/work_folder.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

bool is_left_out(const fs::path& folder) {
  const std::string name = folder.filename().string();
  std::error_code ignored;
  const bool is_scratch =
      name.starts_with(kScratchPrefix) &&
      fs::equivalent(folder.parent_path(), fs::temp_directory_path(ignored), ignored);
  return is_scratch || name == ".git" || name == "__pycache__" ||
         (fs::exists(folder / "games.jsonl") && fs::exists(folder / "manifest.json"));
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
      case FolderPart::Link:
      case FolderPart::Packages: link_in_copy(path, source, made); break;
      case FolderPart::File:
        fs::copy_file(path, made);
        fs::permissions(made, fs::perms::owner_write, fs::perm_options::add);
    }
  });
  mark_as_copied(copy);
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(copy)) {
    if (!entry.is_symlink()) mark_as_copied(entry);
  }
}

bool is_as_copied(const fs::path& copy) {
  if (!is_marked_as_copied(copy)) return false;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(copy, error); !error && entry != fs::end(entry);
       entry.increment(error)) {
    if (std::error_code ignored; !entry->is_symlink(ignored) && !is_marked_as_copied(*entry))
      return false;
  }
  return !error;
}

}  // namespace roundrobin
