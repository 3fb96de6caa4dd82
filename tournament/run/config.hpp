#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <map>
#include "tournament/run/game_type.hpp"
#include "tournament/stats/sprt.hpp"

namespace roundrobin {

/// The largest integer that every JSON reader holds exactly.
inline constexpr std::int64_t kLargestInteger = (std::int64_t{1} << 53) - 1;
inline constexpr std::int64_t kMostGames = 1'000'000'000;
inline constexpr std::size_t kMostOpenings = 100'000;
inline constexpr int kLongestRandomOpening = 40;
inline constexpr std::size_t kLongestName = 500;
inline constexpr std::size_t kMostImportedPlayers = 2000;
inline constexpr std::int64_t kMostShards = 1000;

/// Where openings come from: a list, or else random play of some plies (none, for 0).
struct OpeningSource {
  std::vector<Opening> list{};
  int random_plies = 0;
};

/// A player whose program could not start.
struct Dropout {
  std::string name;
  std::string spec;
  std::string cause;
};

/// A share of a run: the matches, each a table's games of one round, whose number leaves `index`
/// when divided by `count`.
struct Shard {
  Count index = 0;
  Count count = 1;
};

/// By the name of the file.
using FileHashes = std::map<std::string, std::string>;

/// A file of a program, as it was when it was hashed.
struct WatchedFile {
  std::string player;
  std::string name;
  std::filesystem::path path;
  std::filesystem::file_time_type modified;
  std::uint64_t hash;
};

/// The methods behind a summary. A stored one is verified by those that made it.
enum class Statistics : std::uint8_t {
  /// Commit 9eadd2e, whose manifests do not say.
  First = 1,
  Current = 2,
};

/// Everything that decides a run's games and its summary, checked.
struct Config : Terms {
  const GameType* game = nullptr;
  std::vector<Entrant> players{};
  /// At each table: a whole number of rounds.
  Count games = 0;
  OpeningSource openings{};
  std::optional<PlayerId> gauntlet{};
  std::optional<PlayerId> anchor{};
  bool record_moves = false;
  /// Makes the run a sequential test of its first player against its second, of at most `games`.
  std::optional<Sprt> sprt{};
  /// Only the first game, with the players seated as listed, as `play` stores it.
  bool single_game = false;
  std::vector<Dropout> dropouts{};
  Shard shard{};
  /// The games came from a file and follow no schedule. `games` is then their number.
  bool is_imported = false;
  /// By the name of the player.
  std::map<std::string, FileHashes> program_files{};
  /// A player that times out in all of a table's first so many games is spared the rest.
  std::optional<Count> max_timeouts{};
  Statistics statistics = Statistics::Current;

  // The rest is not in the manifest.
  std::vector<WatchedFile> watched_files{};
  /// Resuming and reusing take outside programs to be unchanged, without a test.
  bool assumes_unchanged = false;
  /// The flags of limits that were typed, without their dashes.
  std::vector<std::string> typed_limits{};
  /// As it was typed.
  std::string command{};
  /// About the files that were read for it.
  std::vector<std::string> warnings{};

  [[nodiscard]] Seat seats() const { return game->seats(rules); }
  [[nodiscard]] Round rounds() const { return games / seats(); }
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] bool has_programs() const;

  /// For reading stored games afresh. A sequential test must still end where it did.
  void renew_statistics() {
    if (!sprt) statistics = Statistics::Current;
  }
};

/// `none` or `random:8`; empty for a list.
std::string random_openings_text(const OpeningSource& source);

/// Throws InputError unless the name is plain, short, printable text.
void check_name(std::string_view name);

/// Throws InputError if a name is bad or two are the same.
void check_names(const std::vector<Entrant>& players);

/// For each `NAME=SPEC`, gives that player another strategy.  Throws InputError.
void replace_players(const GameType& game, const std::vector<std::string>& assignments,
                     std::vector<Entrant>& players);

}  // namespace roundrobin
