#pragma once

#include <filesystem>
#include <set>

#include "tournament/referee/python_host.hpp"
#include "tournament/settings/manifest.hpp"

namespace roundrobin {

/// A file of a program, as it was when it was hashed.
struct WatchedFile {
  std::string player;
  std::string name;
  std::filesystem::path path;
  std::filesystem::file_time_type modified;
  std::uint64_t hash;
};

/// How games are played here and now. None of it changes a result, and none is in the manifest.
struct Environment {
  unsigned threads = 1;
  /// As it was typed.
  std::string command{};
  /// Resuming and reusing take outside programs to be unchanged, without a test.
  bool assumes_unchanged = false;
  /// Keeps each outside program's dialogue in the result folder.
  bool logs_programs = false;
  /// The flags of settings that were asked for by name, rather than read from a file.
  std::set<std::string> typed_settings{};
  std::vector<WatchedFile> watched_files{};
  /// Yet to be told.
  std::vector<std::string> warnings{};

  [[nodiscard]] bool is_typed(const std::string& flag) const {
    return typed_settings.contains(flag);
  }
};

/// A manifest that is about to be played.
struct Config : Manifest, Environment {
  /// Throws InputError if this build lacks a player.
  [[nodiscard]] std::unique_ptr<Referee> referee() const { return referee_of(specs()); }

  [[nodiscard]] std::unique_ptr<Referee> referee_of(const std::vector<Spec>& field) const {
    if (python_host.referee == nullptr) return game->referee(*this, field);
    return python_host.referee(*game, *this, field, threads);
  }
};

}  // namespace roundrobin
