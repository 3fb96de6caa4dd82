#include "tournament/classroom/assemble.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/core/text.hpp"
#include "tournament/classroom/archive.hpp"
#include "tournament/store/nearby_files.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

constexpr int kDeepestArchive = 3;

bool is_source(const fs::path& file) {
  static const std::set<fs::path> compiled = {".c", ".cc", ".cpp", ".go", ".h", ".hpp", ".rs"};
  return is_source_or_library(file) || compiled.contains(file.extension());
}

/// Whether code among these files has this text in it.
bool is_mentioned(const std::string& text, const std::vector<fs::path>& files) {
  constexpr std::uintmax_t kLargestSource = 1'000'000;
  return std::ranges::any_of(files, [&](const fs::path& file) {
    return is_source(file) && fs::is_regular_file(fs::symlink_status(file)) &&
           fs::file_size(file) <= kLargestSource &&
           read_bytes(file).find(text) != std::string::npos;
  });
}

/// Canvas makes `player-2.py` of the third `player.py`, and `work.tar-1.gz` of a second tarball.
/// Returns the name that it had, and that number.
std::pair<std::string, std::int64_t> before_renaming(const std::string& name) {
  for (const std::size_t end : {name.rfind('.'), name.find('.'), name.size()}) {
    const std::size_t dash = name.rfind('-', end);
    if (end == std::string::npos || dash == std::string::npos || dash == 0) continue;
    const std::string digits = name.substr(dash + 1, end - dash - 1);
    if (digits.size() <= 2 && !digits.starts_with('0') && to_integer(digits) > 0)
      return {name.substr(0, dash) + name.substr(end), to_integer(digits).value_or(0)};
  }
  return {name, 0};
}

/// The number may be the student's own, as in `layer-2.npy`. Their other code then has it, or for
/// data all that comes before it.
std::string own_name_of(const Upload& upload, std::vector<fs::path> files, const Recipe& recipe) {
  const std::string plain = before_renaming(upload.name).first;
  const std::vector<fs::path> sought = recipe.sought();
  if (!upload.number || plain == upload.name ||
      std::ranges::count(sought, fs::path(upload.name)) > 0)
    return upload.name;
  if (std::ranges::count(sought, fs::path(plain)) > 0) return plain;
  std::erase(files, upload.path);
  const std::string sign = is_source(plain) || is_archive(plain)
                               ? fs::path(upload.name).stem().string()
                               : fs::path(plain).stem().string() + '-';
  return is_mentioned(sign, files) ? upload.name : plain;
}

/// The newest first, under their own names, and without those that a later one replaces.
std::vector<Upload> latest_of(std::vector<Upload> uploads, const std::vector<fs::path>& files,
                              const Recipe& recipe) {
  std::ranges::stable_sort(uploads, std::greater(), [](const Upload& each) {
    return std::pair(each.number, before_renaming(each.name).second);
  });
  std::set<std::string> seen;
  std::vector<Upload> latest;
  for (Upload& each : uploads) {
    each.name = own_name_of(each, files, recipe);
    if (each.name.empty() || seen.insert(each.name).second) latest.push_back(std::move(each));
  }
  return latest;
}

/// Moves all that `to` lacks, and removes the rest.
void move_contents(const fs::path& from, const fs::path& to) {
  for (const fs::path& each : contents_of(from)) {
    const fs::path target = to / each.filename();
    if (!fs::exists(target)) {
      fs::rename(each, target);
    } else if (fs::is_directory(each) && fs::is_directory(target)) {
      move_contents(each, target);
    }
  }
  fs::remove_all(from);
}

class Assembler {
 public:
  Assembler(const Recipe& recipe, fs::path scratch, std::vector<std::string>& warnings)
      : recipe_(recipe), scratch_(std::move(scratch)), warnings_(warnings) {}

  /// What comes first is never overwritten.
  void add(const Upload& upload, const std::vector<fs::path>& all, const fs::path& folder) {
    const fs::path part = new_folder();
    copy_plain(upload.path, upload.name.empty() ? part : part / upload.name, allowance_, warnings_);
    if (!is_archive(upload.name) || !is_mentioned(upload.name, all)) open_archives(part, 1);
    move_contents(part, folder);
  }

  /// With no sign of where the program is, folders that only wrap the rest are taken away.
  void unwrap(const fs::path& folder) {
    while (!recipe_.fits(folder)) {
      const std::vector<fs::path> contents = contents_of(folder);
      if (contents.size() != 1 || !fs::is_directory(contents[0])) return;
      raise(contents[0], folder);
    }
  }

 private:
  fs::path new_folder() {
    const fs::path folder = scratch_ / std::to_string(++folders_);
    fs::create_directories(folder);
    return folder;
  }

  /// The folder's contents go to the top, where they take the place of others of their names.
  void raise(const fs::path& folder, const fs::path& top) {
    const fs::path raised = new_folder();
    move_contents(folder, raised);
    for (fs::path above = folder.parent_path(); above != top; above = above.parent_path())
      move_contents(above, raised);
    move_contents(top, raised);
    fs::rename(raised, top);
  }

  /// False if it has no program.
  bool raise_program(const fs::path& top) {
    for (std::vector<fs::path> level = {top}; !level.empty();) {
      std::vector<fs::path> found;
      std::vector<fs::path> below;
      for (const fs::path& folder : level) {
        if (recipe_.fits(folder)) found.push_back(folder);
        std::ranges::copy_if(contents_of(folder), std::back_inserter(below),
                             [](const fs::path& each) { return fs::is_directory(each); });
      }
      if (found.size() > 1)
        warnings_.push_back(fmt::format("{} and {} both hold a program, and the first is taken",
                                        quote(found[0].lexically_relative(top).string()),
                                        quote(found[1].lexically_relative(top).string())));
      if (!found.empty() && found[0] != top) raise(found[0], top);
      if (!found.empty()) return true;
      level = std::move(below);
    }
    return false;
  }

  void open_archives(const fs::path& top, int depth) {
    const bool has_program = raise_program(top);
    std::vector<fs::path> archives;
    for (fs::recursive_directory_iterator entry(top); entry != end(entry); ++entry) {
      // Beside a program, those further down are its data.
      if (has_program) entry.disable_recursion_pending();
      if (entry->is_regular_file() && is_archive(*entry)) archives.push_back(*entry);
    }
    std::ranges::sort(archives);
    for (const fs::path& archive : archives) {
      if (is_mentioned(archive.filename(), contents_of(archive.parent_path()))) continue;
      if (depth > kDeepestArchive) {
        warnings_.push_back(fmt::format("{} lies within {} other archives, and stays packed",
                                        quote(archive.filename().string()), kDeepestArchive));
        continue;
      }
      const fs::path part = new_folder();
      in_context([&] { return quote(archive.filename().string()); },
                 [&] { unpack(archive, part, allowance_, warnings_); });
      fs::remove(archive);
      open_archives(part, depth + 1);
      move_contents(part, recipe_.fits(part) ? top : archive.parent_path());
    }
  }

  const Recipe& recipe_;
  fs::path scratch_;
  std::vector<std::string>& warnings_;
  Allowance allowance_{10'000, 250};
  std::size_t folders_ = 0;
};

/// Canvas has no folders, so `agents/player.py` comes as `player.py`.
void restore_folders(const fs::path& folder, const Recipe& recipe) {
  if (recipe.fits(folder)) return;
  for (const fs::path& file : recipe.sought()) {
    if (!file.has_parent_path() || !fs::is_regular_file(folder / file.filename())) continue;
    fs::create_directories(folder / file.parent_path());
    fs::rename(folder / file.filename(), folder / file);
  }
}

}  // namespace

void assemble(const Submission& submission, const Recipe& recipe, const fs::path& folder,
              const fs::path& scratch, std::vector<std::string>& warnings) {
  fs::create_directories(folder);
  Assembler assembler(recipe, scratch, warnings);
  std::vector<fs::path> files;
  files.reserve(submission.uploads.size());
  for (const Upload& each : submission.uploads) files.push_back(each.path);
  for (const Upload& upload : latest_of(submission.uploads, files, recipe))
    assembler.add(upload, files, folder);
  assembler.unwrap(folder);
  restore_folders(folder, recipe);
  recipe.make_runnable(folder);
}

}  // namespace roundrobin
