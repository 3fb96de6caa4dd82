#include "tournament/classroom/download.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/text.hpp"
#include "tournament/classroom/archive.hpp"
#include "tournament/text/text_file.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

using Words = std::vector<std::string>;

Words words_of(const fs::path& path) {
  const std::string name = composed(as_utf8(path.filename().string()));
  Words words(1);
  for (const char letter : name) {
    if (letter == '_') {
      words.emplace_back();
    } else {
      words.back() += letter;
    }
  }
  return words;
}

bool is_number(const std::string& word) {
  return !word.empty() && std::ranges::all_of(word, is_digit);
}

/// Of a name that is no way out of a folder.
std::optional<Submission> with_upload(Submission whose, Upload upload) {
  if (upload.name == "." || upload.name == "..") return std::nullopt;
  whose.uploads.push_back(std::move(upload));
  return whose;
}

/// `Full Name_ID_assignsubmission_file_`, and then a file's own name unless it is a folder.
std::optional<Submission> from_moodle(const fs::path& path) {
  const Words words = words_of(path);
  const auto mark = std::ranges::find(words, "assignsubmission");
  if (mark - words.begin() < 2 || words.end() - mark < 2) return std::nullopt;
  const std::string name = join({mark + 2, words.end()}, "_");
  if (name.empty() && !fs::is_directory(path)) return std::nullopt;
  return with_upload({.id = mark[-1], .name = join({words.begin(), mark - 1}, "_")},
                     {.path = path, .name = name});
}

/// `name_[LATE_]USER_UPLOAD_file`, or `name_[LATE_]USER_text.html` for what was typed in.
std::optional<Submission> from_canvas(const fs::path& path) {
  if (fs::is_directory(path)) return std::nullopt;
  const Words words = words_of(path);
  for (auto user = words.begin() + 1; words.end() - user >= 2; ++user) {
    const bool is_file = is_number(user[1]) && words.end() - user > 2;
    if (!is_number(*user) || (!is_file && user[1] != "text.html" && user[1] != "link.html"))
      continue;
    const bool is_late = user - words.begin() > 1 && lower(user[-1]) == "late";
    const std::string name = join({user + (is_file ? 2 : 1), words.end()}, "_");
    if (name.empty()) break;
    return with_upload({.id = *user,
                        .name = join({words.begin(), user - (is_late ? 1 : 0)}, "_"),
                        .is_late = is_late},
                       {.path = path, .name = name, .number = to_integer(user[1])});
  }
  return std::nullopt;
}

std::optional<Submission> from_site(const fs::path& path) {
  const std::optional<Submission> found = from_moodle(path);
  return found ? found : from_canvas(path);
}

/// A folder or an archive that is called after its student.
std::optional<Submission> from_own_name(const fs::path& path) {
  const std::string name = join(words_of(path), "_");
  if (name.starts_with('.')) return std::nullopt;
  if (fs::is_directory(path)) return with_upload({.id = name, .name = name}, {.path = path});
  if (!is_archive(path)) return std::nullopt;
  fs::path stem = fs::path(name).stem();
  if (stem.extension() == ".tar") stem = stem.stem();
  return with_upload({.id = stem.string(), .name = stem.string()}, {.path = path, .name = name});
}

/// GitHub Classroom puts the assignment before each login. In `team-1` and `team-2` there is none.
void drop_assignment(std::vector<Submission>& all) {
  if (all.size() < 2) return;
  std::string shared = all[0].id;
  for (const Submission& each : all)
    shared.erase(std::ranges::mismatch(shared, each.id).in1, shared.end());
  const std::size_t length = shared.rfind('-') + 1;
  const auto has_login = [&](const Submission& each) { return each.id.size() > length + 1; };
  const auto is_numbered = [&](const Submission& each) {
    return is_number(each.id.substr(length));
  };
  if (!std::ranges::all_of(all, has_login) || std::ranges::all_of(all, is_numbered)) return;
  for (Submission& each : all) each.name.erase(0, length);
}

/// Below any folders that only wrap it.
fs::path top_of(const fs::path& download, const Recipe& recipe) {
  const std::vector<fs::path> contents = contents_of(download);
  if (contents.size() != 1 || !fs::is_directory(fs::symlink_status(contents[0])) ||
      from_moodle(contents[0]))
    return download;
  const bool is_a_class = std::ranges::any_of(
      contents_of(contents[0]), [](const fs::path& path) { return from_site(path).has_value(); });
  return is_a_class || !recipe.fits(contents[0]) ? top_of(contents[0], recipe) : download;
}

/// The names that go with each id. In `ada_2024_10_15.zip` and `ben_2024_10_16.zip`, there is none.
std::map<std::string, std::set<std::string>> names_by_id(const std::vector<fs::path>& paths) {
  std::map<std::string, std::set<std::string>> names;
  for (const fs::path& path : paths) {
    if (const auto found = from_site(path)) names[found->id].insert(found->name);
  }
  return names;
}

}  // namespace

std::vector<Submission> submissions_in(const fs::path& download, const Recipe& recipe,
                                       std::vector<std::string>& warnings) {
  std::vector<Submission> all;
  std::vector<Submission> named;
  const std::vector<fs::path> paths = contents_of(top_of(download, recipe));
  const auto names = names_by_id(paths);
  for (const fs::path& path : paths) {
    std::optional<Submission> found = from_site(path);
    if (found && names.at(found->id).size() > 1) found.reset();
    std::vector<Submission>& kind = found ? all : named;
    if (!found) found = from_own_name(path);
    if (!found) {
      warnings.push_back(fmt::format("{} is left out, as its name is no student's",
                                     quote(path.filename().string())));
    } else if (const auto same = std::ranges::find(kind, found->id, &Submission::id);
               same == kind.end()) {
      kind.push_back(std::move(*found));
    } else {
      same->is_late |= found->is_late;
      same->uploads.push_back(std::move(found->uploads[0]));
    }
  }
  drop_assignment(named);
  std::ranges::move(named, std::back_inserter(all));
  return all;
}

}  // namespace roundrobin
