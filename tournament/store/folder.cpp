#include "tournament/store/folder.hpp"

#include <fmt/chrono.h>

#include <array>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "engine/platform/machine.hpp"
#include "engine/platform/system.hpp"
#include "tournament/settings/settings_file.hpp"

namespace roundrobin {
namespace {

constexpr std::array kRunFiles = {"games.jsonl", "timing.json", "summary.json", "manifest.json"};

/// The tables and figures of a report on games. A test holds this list to them.
constexpr std::array kReportTables = {
    "standings",     "accuracy", "blunders",        "cross_table", "pairs", "close_calls",
    "like_for_like", "forfeits", "forfeited_games", "specs",       "swiss", "stages"};
constexpr std::array kReportFigures = {
    "llr",     "ratings",         "strength_by_time", "strength_by_boards",
    "margins", "boards_by_depth", "boards_by_move",   "strength_by_depth",
    "seats"};

/// False if it was there already.
bool make_directory(const std::filesystem::path& path) {
  std::error_code error;
  const bool made = std::filesystem::create_directories(path, error);
  if (!error) return made;
  throw InputError(fmt::format("cannot make the folder {} ({}); give another --out, or --no-save",
                               quote(path.string()), error.message()));
}

}  // namespace

bool Folder::has_begun() const {
  std::error_code ignored;
  return std::filesystem::exists(manifest(), ignored);
}

Settings Folder::read_stored_settings() const {
  if (std::error_code ignored; !has_begun() && std::filesystem::exists(tuning(), ignored))
    throw InputError(fmt::format("{} is from `tune`, and keeps only its test's games; give {}",
                                 quote(path.string()), quote((path / "test").string())));
  if (!has_begun()) {
    throw InputError(fmt::format(
        "{} is not a result folder: it has no manifest.json; give a folder that `run` wrote",
        quote(path.string())));
  }
  if (is_of_compare())
    throw InputError(fmt::format("{} is from `compare`, and has no games; only `report` reads it",
                                 quote(path.string())));
  return read_settings(manifest());
}

Manifest Folder::read_manifest() const {
  const Settings settings = read_stored_settings();
  return in_context([&] { return manifest().string(); }, [&] { return resolve_stored(settings); });
}

void Folder::check_unused() const {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return;
  if (!std::filesystem::is_directory(path, ignored)) {
    throw InputError(
        fmt::format("--out {} is a file; give a new or empty folder", quote(path.string())));
  }
  for (const auto& entry : std::filesystem::directory_iterator(path, ignored)) {
    const std::filesystem::path name = entry.path().filename();
    if (name == "manifest.json.part" || name == "tuning.json.part") continue;
    if (entry.path() == log() && entry.file_size(ignored) == 0) continue;
    std::string cure = has_begun() ? ", or go on with run --resume" : "";
    if (std::filesystem::exists(tuning(), ignored)) cure = ", or go on with tune --resume";
    throw InputError(fmt::format("--out {} is not empty; give a new or empty folder{}",
                                 quote(path.string()), cure));
  }
}

void Folder::create() const {
  check_unused();
  make_directory(path);
}

void Folder::remove_report() const {
  std::error_code ignored;
  if (!std::filesystem::exists(report(), ignored)) return;
  std::vector<std::string> names = {"index.html", "summary.md", "report.tex"};
  for (const std::string table : kReportTables)
    names.insert(names.end(), {table + ".csv", table + ".tex"});
  for (const std::string figure : kReportFigures)
    names.insert(names.end(), {figure + ".svg", figure + ".csv", figure + ".tex"});
  for (const std::string& name : names) std::filesystem::remove(report() / name, ignored);
  if (!std::filesystem::is_symlink(report()))
    std::filesystem::remove(report(), ignored);  // if empty
}

void Folder::replace_with(const Folder& draft) const {
  remove_report();
  move_path(draft.path, replacements());  // from here on, readers take these
  finish_replacing();
}

void Folder::finish_replacing() const {
  if (!std::filesystem::exists(replacements())) return;
  if (kIsWindows && std::filesystem::exists(replacements() / kRunFiles[0])) {
    // The log is open, as it holds the lock, and an open file can only be moved out of the way.
    const std::filesystem::path old = path / "games.jsonl.old";
    move_path(path / kRunFiles[0], old);
    remove_tree(old);
  }
  for (const char* const name : kRunFiles) {
    if (std::filesystem::exists(replacements() / name))
      move_path(replacements() / name, path / name);
  }
  remove_tree(replacements());
}

void Folder::copy_aside() const {
  const Folder draft{path / "set-aside.part"};
  std::filesystem::create_directory(draft.path);
  for (const char* const name : kRunFiles) {
    if (!std::filesystem::exists(path / name)) continue;
    remove_tree(draft.path / name);
    std::filesystem::copy_file(path / name, draft.path / name);
    OutputFile(draft.path / name).sync();
  }
  if (std::filesystem::exists(set_aside().path))
    move_path(set_aside().path, draft.set_aside().path);
  move_path(draft.path, set_aside().path);
}

std::filesystem::path Folder::latest(std::string_view name) const {
  std::error_code ignored;
  return (std::filesystem::exists(replacements() / name, ignored) ? replacements() : path) / name;
}

Folder Folder::create_dated(std::string_view prefix) {
  const std::string stem = fmt::format("results/{}-{:%Y%m%d-%H%M%S}", prefix, local_time_now());
  Folder folder{stem};
  for (int number = 2; !make_directory(folder.path); ++number)
    folder.path = fmt::format("{}-{}", stem, number);
  return folder;
}

}  // namespace roundrobin
