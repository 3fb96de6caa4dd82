#pragma once

#include <filesystem>
#include <string_view>

#include "tournament/run/config.hpp"

namespace roundrobin {

/// The files of a result folder.
struct Folder {
  std::filesystem::path path;

  [[nodiscard]] std::filesystem::path manifest() const { return path / "manifest.json"; }
  [[nodiscard]] std::filesystem::path log() const { return path / "games.jsonl"; }
  [[nodiscard]] std::filesystem::path summary() const { return path / "summary.json"; }
  [[nodiscard]] std::filesystem::path timing() const { return path / "timing.json"; }
  [[nodiscard]] std::filesystem::path skipped() const { return path / "skipped.txt"; }
  [[nodiscard]] std::filesystem::path report() const { return path / "report"; }
  /// What `compare` has instead of a log.
  [[nodiscard]] std::filesystem::path answers() const { return path / "answers.jsonl"; }

  [[nodiscard]] bool is_of_compare() const { return std::filesystem::exists(answers()); }
  /// Whether it has a manifest.
  [[nodiscard]] bool has_begun() const;

  /// Throws InputError if this is no result folder, or its manifest is bad.
  [[nodiscard]] Config read_config() const;

  /// Throws InputError unless the folder is empty, does not exist, or is from a run that
  /// died before its manifest was written.
  void check_unused() const;

  /// Makes the folder, which must be unused. Throws InputError.
  void create() const;

  /// Makes a folder such as results/run-20260131-120000. Throws InputError.
  static Folder create_dated(std::string_view prefix);
};

}  // namespace roundrobin
