#include "tournament/classroom/uploads.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include "engine/core/text.hpp"
#include "tournament/classroom/archive.hpp"
#include "tournament/store/nearby_files.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

bool is_source(const fs::path& file) {
  static const std::set<fs::path> compiled = {".c", ".cc", ".cpp", ".go", ".h", ".hpp", ".rs"};
  return is_source_or_library(file) || compiled.contains(file.extension());
}

struct Copy {
  std::string of;
  std::int64_t number = 0;
};

/// Canvas makes `player-2.py` of the third `player.py`, `work.tar-1.gz` of a second tarball, and
/// in the end adds a UUID. A browser makes `player (1).py`.
Copy as_copy(const std::string& name) {
  static const std::regex pattern(
      R"((.+?)(?:-([1-9]\d?)|[ +_]?\(([1-9]\d?)\)|-\w{8}(?:-\w{4}){3}-\w{12})(\..*)?)");
  std::smatch parts;
  if (!std::regex_match(name, parts, pattern)) return {.of = name};
  return {.of = parts.str(1) + parts.str(4),
          .number = to_integer(parts.str(2) + parts.str(3)).value_or(0)};
}

/// The number may be the student's own, as in `layer-2.npy`. Their other code then has it, or for
/// data all that comes before it.
bool is_copy(const std::string& name, const std::vector<fs::path>& others) {
  const std::string plain = as_copy(name).of;
  if (plain == name || is_mentioned(fs::path(name).stem().string(), others)) return false;
  return is_source(plain) || is_archive(plain) || is_mentioned(plain, others) ||
         !is_mentioned(fs::path(plain).stem().string() + '-', others);
}

std::string own_name_of(const Upload& upload, std::vector<fs::path> files,
                        const std::vector<fs::path>& sought) {
  if (!upload.number) return upload.name;
  for (std::string name = upload.name, before; name != before; name = as_copy(before = name).of) {
    if (std::ranges::count(sought, fs::path(name)) > 0) return name;
  }
  std::erase(files, upload.path);
  std::string name = upload.name;
  while (is_copy(name, files)) name = as_copy(name).of;
  return name;
}

/// Such as `agent_v2.py`, after `agent.py`.
bool may_succeed(const Upload& later, const Upload& program, const std::vector<fs::path>& files) {
  const fs::path name = later.name;
  const fs::path original = program.name;
  return later.number > program.number && name.extension() == original.extension() &&
         lower(later.name).starts_with(lower(original.stem().string())) &&
         !is_mentioned(name.stem().string(), files);
}

}  // namespace

bool is_mentioned(const std::string& text, const std::vector<fs::path>& files) {
  constexpr std::uintmax_t kLargestSource = 1'000'000;
  return std::ranges::any_of(files, [&](const fs::path& file) {
    return is_source(file) && fs::is_regular_file(fs::symlink_status(file)) &&
           fs::file_size(file) <= kLargestSource &&
           read_bytes(file).find(text) != std::string::npos;
  });
}

std::vector<fs::path> paths_of(const std::vector<Upload>& uploads) {
  std::vector<fs::path> paths(uploads.size());
  std::ranges::transform(uploads, paths.begin(), &Upload::path);
  return paths;
}

std::vector<Upload> latest_of(std::vector<Upload> uploads, const Recipe& recipe,
                              std::vector<std::string>& warnings) {
  const std::vector<fs::path> files = paths_of(uploads);
  const std::vector<fs::path> sought = recipe.sought();
  std::ranges::stable_sort(uploads, std::greater(), [](const Upload& each) {
    return std::tuple(each.number, as_copy(each.name).number, each.name);
  });
  std::map<std::string, std::string> taken_from;
  std::vector<Upload> latest;
  for (Upload& each : uploads) {
    const std::string given = std::exchange(each.name, own_name_of(each, files, sought));
    const auto [first, is_new] = taken_from.emplace(each.name, given);
    if (is_new || each.name.empty()) {
      latest.push_back(std::move(each));
    } else if (!is_source(each.name) && !is_archive(each.name) && given != each.name) {
      warnings.push_back(fmt::format("{} is left out, as {} is taken for a later copy of it",
                                     quote(given), quote(first->second)));
    }
  }
  for (const Upload& program : latest) {
    if (std::ranges::count(sought, fs::path(program.name)) == 0) continue;
    for (const Upload& later : latest) {
      if (may_succeed(later, program, files))
        warnings.push_back(fmt::format("{} came later than {}, but is not the one that will be run",
                                       quote(later.name), quote(program.name)));
    }
  }
  return latest;
}

}  // namespace roundrobin
