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

  /// Throws InputError if this is no result folder, or its manifest is bad.
  [[nodiscard]] Config read_config() const;

  /// Throws InputError unless the folder is empty or does not exist.
  void check_unused() const;

  /// Makes the folder, which must be unused. Throws InputError.
  void create() const;

  /// Makes a folder such as results/run-20260131-120000. Throws InputError.
  static Folder create_dated(std::string_view prefix);
};

}  // namespace roundrobin
