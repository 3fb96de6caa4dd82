#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tournament/run/config.hpp"

namespace roundrobin {

/// A configuration as the user gave it, from flags or a file: partial and unchecked.
struct Settings {
  struct PlayerText {
    /// If empty, `spec` may carry a name and ranges, as on the command line.
    std::optional<std::string> name{};
    std::string spec{};
    bool may_drop_out = false;
  };

  std::optional<std::string> game{};
  std::vector<std::string> rules{};
  std::vector<PlayerText> players{};
  std::optional<std::string> games{};
  std::optional<std::string> seed{};
  /// `none`, `random:N` or a file, which replaces `opening_lines`.
  std::optional<std::string> openings{};
  std::vector<std::string> opening_lines{};
  /// Where the lines of a file are cut.
  std::optional<std::string> plies{};
  std::optional<std::string> shard{};
  std::optional<std::string> gauntlet{};
  std::optional<std::string> anchor{};
  std::optional<std::string> record{};
  std::optional<std::string> threads{};
  std::optional<std::string> move_time{};
  std::optional<std::string> start_time{};
  std::optional<std::string> clock{};
  std::optional<std::string> memory{};
  std::optional<std::string> max_timeouts{};
  bool sandbox = false;
  bool ponder = false;
  bool assumes_unchanged = false;
  std::vector<std::string> typed_limits{};
  Statistics statistics = Statistics::Current;
  bool single_game = false;
  bool is_imported = false;
  std::map<std::string, FileHashes> program_files{};
  std::vector<Dropout> dropouts{};
  std::string command{};
  /// Present for a sequential test, even if empty.
  std::optional<std::map<std::string, std::string>> sprt{};
};

// These throw InputError.

/// Only the game, its rules, the seed and the limits, for commands that schedule no games.
Config resolve_game(const Settings& settings);

std::vector<Entrant> resolve_players(const GameType& game, const Settings& settings);

Sprt resolve_sprt(const Settings& settings);

Config resolve(const Settings& settings);

std::optional<Count> resolve_plies(const Settings& settings);

/// All usable cores, unless the settings say otherwise.
unsigned resolve_threads(const Settings& settings);

}  // namespace roundrobin
