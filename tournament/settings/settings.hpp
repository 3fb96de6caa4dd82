#pragma once

#include <map>

#include "tournament/referee/pictured_game.hpp"
#include "tournament/settings/config.hpp"

namespace roundrobin {

/// A configuration as the user gave it, from flags or a file: partial and unchecked.
struct Settings {
  struct PlayerText {
    /// If empty, `spec` may carry a name and ranges, as on the command line.
    std::optional<std::string> name{};
    std::optional<std::string> spec{};
    bool may_drop_out = false;
  };

  std::vector<PlayerText> players{};
  /// By the keys of settings/table.cpp, as they would be typed.
  std::map<std::string, std::string> values{};
  // What a file may give that is not one value.
  std::vector<std::string> opening_lines{};
  std::map<std::string, FileHashes> program_files{};
  std::vector<Dropout> dropouts{};
  Aliases aliases{};
  std::optional<GameOutline> outline{};
  /// Whether it is from a manifest, rather than from a person.
  bool is_stored = false;
  Environment environment{};

  [[nodiscard]] std::optional<std::string> value(const std::string& key) const {
    const auto found = values.find(key);
    return found == values.end() ? std::nullopt : std::optional(found->second);
  }

  /// After any that it has, which a repeated rule overrides.
  void add_rules(const std::string& rules) {
    std::string& all = values["rules"];
    all += all.empty() ? rules : ',' + rules;
  }
};

// These throw InputError.

/// For playing: this build must have every player.
Config resolve(const Settings& settings);
/// For reading: the players stay the text that they are.
Manifest resolve_stored(const Settings& settings);
/// Only the game, its rules, the seed, the limits and the threads, for work without a schedule.
Config resolve_game(const Settings& settings);
Sprt resolve_sprt(const Settings& settings);
std::vector<Spec> resolve_specs(const GameType& game, const Settings& settings);
std::optional<Count> resolve_plies(const std::optional<std::string>& text);
/// All usable cores, if there is no text.
unsigned resolve_threads(const std::optional<std::string>& text);

}  // namespace roundrobin
