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
  };

  std::optional<std::string> game{};
  std::vector<std::string> rules{};
  std::vector<PlayerText> players{};
  std::optional<std::string> games{};
  std::optional<std::string> seed{};
  /// `none`, `random:N` or a file, which replaces `opening_lines`.
  std::optional<std::string> openings{};
  std::vector<std::string> opening_lines{};
  std::optional<std::string> gauntlet{};
  std::optional<std::string> anchor{};
  std::optional<std::string> record{};
  std::optional<std::string> threads{};
  /// Present for a sequential test, even if empty.
  std::optional<std::map<std::string, std::string>> sprt{};
};

// These throw InputError.

/// Only the game, its rules and the seed, for commands that schedule no games.
Config resolve_game(const Settings& settings);

std::vector<Entrant> resolve_players(const GameType& game, const Settings& settings);

Sprt resolve_sprt(const Settings& settings);

Config resolve(const Settings& settings);

/// All usable cores, unless the settings say otherwise.
unsigned resolve_threads(const Settings& settings);

}  // namespace roundrobin
