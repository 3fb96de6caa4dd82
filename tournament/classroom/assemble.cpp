#include "tournament/classroom/assemble.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "tournament/classroom/archive.hpp"
#include "tournament/classroom/uploads.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

constexpr int kDeepestArchive = 3;

/// By which `v10` is later than `v9`, and `work (1)` than `work`.
std::vector<double> numbers_in(const std::string& name) {
  std::vector<double> numbers;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (!is_digit(name[at])) continue;
    if (at == 0 || !is_digit(name[at - 1])) numbers.push_back(0);
    numbers.back() = (10 * numbers.back()) + (name[at] - '0');
  }
  return numbers;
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
    move_contents(part, folder,
                  quote(upload.name.empty() ? upload.path.filename().string() : upload.name));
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

  /// Moves all that `to` lacks, and removes the rest.
  void move_contents(const fs::path& from, const fs::path& to, const std::string& source) {
    for (const fs::path& each : contents_of(from)) {
      const fs::path target = to / each.filename();
      if (!fs::exists(target)) {
        move_path(each, target);
      } else if (fs::is_directory(each) && fs::is_directory(target)) {
        move_contents(each, target, source);
      } else if (fs::is_directory(each) || fs::is_directory(target) ||
                 read_bytes(each) != read_bytes(target)) {
        warnings_.push_back(fmt::format("there is more than one {}, and that of {} is left out",
                                        quote(each.filename().string()), source));
      }
    }
    remove_tree(from);
  }

  /// The folder's contents go to the top, where they take the place of others of their names.
  void raise(const fs::path& folder, const fs::path& top) {
    if (contents_of(folder.parent_path()).size() > 1 && is_mentioned("../", contents_of(folder)))
      warnings_.push_back(
          fmt::format("{} becomes the top folder, so its paths with '../' will fail",
                      quote(folder.filename().string())));
    const fs::path raised = new_folder();
    for (fs::path above = folder; above != top.parent_path(); above = above.parent_path())
      move_contents(above, raised, "an outer folder");
    move_path(raised, top);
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
    std::ranges::sort(archives, std::greater(), [](const fs::path& each) {
      return std::pair(numbers_in(each.stem().string()), each);
    });
    for (const fs::path& archive : archives) {
      if (is_mentioned(archive.filename().string(), contents_of(archive.parent_path()))) continue;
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
      move_contents(part, recipe_.fits(part) ? top : archive.parent_path(),
                    quote(archive.filename().string()));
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
    std::error_code error;  // a file may have the folder's name
    fs::create_directories(folder / file.parent_path(), error);
    if (!error) fs::rename(folder / file.filename(), folder / file, error);
  }
}

}  // namespace

void assemble(const Submission& submission, const Recipe& recipe, const fs::path& folder,
              const fs::path& scratch, std::vector<std::string>& warnings) {
  fs::create_directories(folder);
  Assembler assembler(recipe, scratch, warnings);
  const std::vector<fs::path> files = paths_of(submission.uploads);
  for (const Upload& upload : latest_of(submission.uploads, recipe, warnings))
    assembler.add(upload, files, folder);
  assembler.unwrap(folder);
  restore_folders(folder, recipe);
  recipe.make_runnable(folder);
}

}  // namespace roundrobin
