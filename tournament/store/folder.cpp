#include "tournament/store/folder.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "engine/core/text.hpp"
#include "tournament/store/manifest.hpp"

namespace roundrobin {
namespace {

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

Config Folder::read_config() const {
  if (!has_begun()) {
    throw InputError(fmt::format(
        "{} is not a result folder: it has no manifest.json; give a folder that `run` wrote",
        quote(path.string())));
  }
  if (is_of_compare())
    throw InputError(fmt::format("{} is from `compare`, and has no games; only `report` reads it",
                                 quote(path.string())));
  const Settings settings = read_settings(manifest());
  return in_context([&] { return manifest().string(); }, [&] { return resolve(settings); });
}

void Folder::check_unused() const {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return;
  if (!std::filesystem::is_directory(path, ignored)) {
    throw InputError(
        fmt::format("--out {} is a file; give a new or empty folder", quote(path.string())));
  }
  for (const auto& entry : std::filesystem::directory_iterator(path, ignored)) {
    if (entry.path().filename() == "manifest.json.part") continue;
    if (entry.path() == log() && entry.file_size(ignored) == 0) continue;
    throw InputError(fmt::format("--out {} is not empty; give a new or empty folder{}",
                                 quote(path.string()),
                                 has_begun() ? ", or go on with run --resume" : ""));
  }
}

void Folder::create() const {
  check_unused();
  make_directory(path);
}

Folder Folder::create_dated(std::string_view prefix) {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  const std::string stem = fmt::format("results/{}-{:%Y%m%d-%H%M%S}", prefix, local);
  Folder folder{stem};
  for (int number = 2; !make_directory(folder.path); ++number)
    folder.path = fmt::format("{}-{}", stem, number);
  return folder;
}

}  // namespace roundrobin
