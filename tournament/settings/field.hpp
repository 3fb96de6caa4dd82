#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "strategies/core/spec.hpp"
#include "strategies/external/command.hpp"
#include "tournament/stats/sample.hpp"

namespace roundrobin {

inline constexpr std::size_t kLongestName = 500;
/// In a table of results, or a folder of imported games.
inline constexpr std::size_t kMostRatedPlayers = 20'000;

/// A player as a manifest lists it. This is only text, so a folder opens in any build.
struct Entrant {
  std::string name;
  /// With every option spelled out; empty if it is unknown.
  std::optional<std::string> spec{};
  /// Whether the run goes on without it if its program cannot start.
  bool may_drop_out = false;

  static Entrant of(const Spec& spec) { return {.name = spec.name(), .spec = spec.to_string()}; }

  /// The `cmd` of an outside program.
  [[nodiscard]] std::optional<std::string> command() const;
  /// The same, with its `dir`. Throws InputError.
  [[nodiscard]] std::optional<CommandLine> command_line() const;
  /// The `code` of a Python strategy or evaluation.
  [[nodiscard]] std::optional<std::string> python_code() const;
  /// Throws InputError if this build cannot play it.
  [[nodiscard]] Spec bind(std::string_view game) const;
  [[nodiscard]] std::optional<Spec> try_to_bind(std::string_view game) const;
};

/// A player whose program could not start.
struct Dropout {
  std::string name;
  std::string spec;
  std::string cause;
};

/// By the name of the file.
using FileHashes = std::map<std::string, std::string>;

/// What players are called in public, by their names.
using Aliases = std::map<std::string, std::string>;

/// Who takes part.
struct Field {
  std::vector<Entrant> players{};
  std::vector<Dropout> dropouts{};
  /// By the name of the player.
  std::map<std::string, FileHashes> program_files{};
  /// Those that a roster gave.
  Aliases aliases{};
  /// The player whose rating is fixed, and that rating.
  std::optional<PlayerId> anchor{};
  Elo anchor_elo = 0;

  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] bool has_programs() const;
  [[nodiscard]] bool has_python() const;

  void enter(const std::vector<Spec>& specs);
  /// For each `NAME=SPEC`, gives that player another strategy. Throws InputError.
  void replace_players(std::string_view game, const std::vector<std::string>& assignments);
  /// Throws InputError if a name is bad or two are the same.
  void check_names() const;
};

/// From `NAME` or `NAME=ELO`. Throws InputError about the flag.
std::pair<PlayerId, Elo> read_anchor(std::string_view flag, std::string_view text,
                                     const std::vector<std::string>& names);

/// Throws InputError unless the name is plain, short, printable text.
void check_name(std::string_view name);
/// Throws InputError if an alias is no such name, or two players share one.
void check_aliases(const Aliases& aliases);

}  // namespace roundrobin
