#pragma once

#include <filesystem>
#include <string_view>

#include "tournament/settings/settings.hpp"

namespace roundrobin {

/// The files of a result folder.
struct Folder {
  std::filesystem::path path;

  [[nodiscard]] std::filesystem::path manifest() const { return latest("manifest.json"); }
  [[nodiscard]] std::filesystem::path log() const { return latest("games.jsonl"); }
  [[nodiscard]] std::filesystem::path summary() const { return latest("summary.json"); }
  [[nodiscard]] std::filesystem::path timing() const { return latest("timing.json"); }
  [[nodiscard]] std::filesystem::path skipped() const { return path / "skipped.txt"; }
  [[nodiscard]] std::filesystem::path report() const { return path / "report"; }
  [[nodiscard]] std::filesystem::path logs() const { return path / "logs"; }
  [[nodiscard]] std::filesystem::path aliases() const { return path / "aliases.csv"; }
  /// What `compare` has instead of a log.
  [[nodiscard]] std::filesystem::path answers() const { return path / "answers.jsonl"; }
  /// What `tune` has instead of a manifest.
  [[nodiscard]] std::filesystem::path tuning() const { return path / "tuning.json"; }

  [[nodiscard]] bool is_of_compare() const { return std::filesystem::exists(answers()); }
  /// Whether it has a manifest.
  [[nodiscard]] bool has_begun() const;

  /// Throws InputError if this is no result folder, or its manifest is bad.
  [[nodiscard]] Manifest read_manifest() const;
  /// The same, unchecked, for other settings to override.
  [[nodiscard]] Settings read_stored_settings() const;

  /// Throws InputError unless the folder is empty, does not exist, or is from a run that
  /// died before its manifest was written.
  void check_unused() const;

  /// Makes the folder, which must be unused. Throws InputError.
  void create() const;

  /// Removes what `report` wrote, and no file of the user's.
  void remove_report() const;

  /// Takes the files of a finished folder inside this one in place of its own. Whenever this is
  /// killed, readers find all the old files or all the new.
  void replace_with(const Folder& draft) const;
  /// Does what a killed `replace_with` left undone.
  void finish_replacing() const;

  /// Where a copy of the games is kept while some of them are played again.
  [[nodiscard]] Folder set_aside() const { return {path / "set-aside"}; }
  /// Makes that copy. One that was there goes inside it, as its own.
  void copy_aside() const;

  /// Makes a folder such as results/run-20260131-120000. Throws InputError.
  static Folder create_dated(std::string_view prefix);

 private:
  [[nodiscard]] std::filesystem::path replacements() const { return path / "update.ready"; }
  [[nodiscard]] std::filesystem::path latest(std::string_view name) const;
};

}  // namespace roundrobin
