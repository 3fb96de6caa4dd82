#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/options.hpp"
#include "engine/core/random.hpp"

namespace roundrobin {

using GameId = std::uint64_t;

/// One opening or deal, played from every seat. Counted from 0.
using Round = std::uint64_t;

using Seconds = std::chrono::duration<double>;

/// How a game ended for a player.
enum class End : std::uint8_t { Normal, Illegal, Timeout, Crash, Resign };

/// Thrown by a player to resign, or to forfeit in a way of its choosing. Any other exception is a
/// crash.
class Fault : public std::runtime_error {
 public:
  Fault(End kind, const std::string& cause) : std::runtime_error(cause), end(kind) {}

  End end;
};

/// What outside programs are held to.
struct Limits {
  struct Clock {
    Seconds game{};
    Seconds increment{};
  };

  std::optional<Seconds> move_time = Seconds(10);
  std::optional<Clock> clock{};
  /// Added to a process's first move.
  Seconds start_time{5};
  /// Resident bytes, of a program and all that it starts.
  std::optional<std::uint64_t> memory{};
  bool sandbox = false;

  // The rest follows from the run and the machine, and is not stored.

  /// Idle processes are stopped to keep the total within this.
  std::size_t processes = 2;
  /// The files of all the programs, and the folders of results, for the sandbox to hide.
  std::vector<std::string> program_files{};
  std::vector<std::string> result_folders{};

  /// Whether a program may run on other players' turns. This is stored.
  bool ponder = false;

  /// How much longer a late answer is waited for, only to say how late it was. Not stored.
  Seconds patience{};
};

inline const Limits kUsualLimits;

/// Why a forfeit may not be the doing of the player in this game.
enum class Doubt : std::uint8_t {
  None,
  UsedProcess,  // its process had played earlier games
  Signal,       // its process was killed, perhaps from outside
};

/// What a player can add to the record of its forfeit.
struct ForfeitDetails {
  std::string reply{};
  /// The start and the end of its standard error.
  std::string log{};
  bool is_disqualified = false;
  /// Not stored.
  Doubt doubt = Doubt::None;
};

/// Its name in release 1.0.
using Testimony = ForfeitDetails;

/// A player's hold, for one game, on something outside the program.
class Session {
 public:
  virtual ~Session() = default;

  /// Called once if the player forfeits.
  virtual ForfeitDetails abandon(End end) = 0;

  /// The CPU time of the last move, which took `own` in this thread; empty if it is unknown.
  [[nodiscard]] virtual std::optional<std::chrono::nanoseconds> cost(
      std::chrono::nanoseconds own) const {
    return own;
  }

  /// How long it was seen to wait during that move, for something other than a core.
  [[nodiscard]] virtual Seconds asleep() const { return {}; }

  /// The start and the end of what it has written to standard error in this game.
  [[nodiscard]] virtual std::string log() { return {}; }

  /// What is left of its time for the game, if it is held to a clock.
  [[nodiscard]] virtual std::optional<Seconds> clock() const { return std::nullopt; }
};

/// More about the work of a search than its boards.
struct Effort {
  /// Positions valued without looking further: at the horizon, or at the end of the game.
  std::uint64_t evaluations = 0;
  /// Times that a move made its siblings irrelevant.
  std::uint64_t cutoffs = 0;
  /// The plies of its last whole search, where a budget decides them.
  std::optional<int> depth{};
};

/// What a player is given besides the view. One lasts for all of a seat's turns in a game.
struct Turn {
  /// This player's stream for this game: its only source of chance.
  Random random{0};
  GameId game_id = 0;
  Round round = 0;
  /// How the position came about, in a game with openings. A deal and its moves would give away
  /// hidden tiles, so for other games these are empty.
  std::string_view start{};
  std::string_view moves{};
  const Limits* limits = &kUsualLimits;
  std::unique_ptr<Session> session{};
  /// A player may leave here what its decision took, for `compare`.
  std::optional<Effort> effort{};
  /// An outside program may not use a process that has played before.
  bool needs_new_process = false;
  /// The rules of this run, if they are known.
  const Options* rules = nullptr;
  /// If it is kept: where an outside program's dialogue goes when the game is over.
  std::string* dialogue = nullptr;
  /// The next seat's hold on an outside program, for its clock.
  const std::unique_ptr<Session>* next_session = nullptr;
};

}  // namespace roundrobin
