#pragma once

// Games with their types erased, so that the tournament is written, and compiled, once.

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <limits>
#include "engine/core/game_file.hpp"
#include "strategies/core/judgement.hpp"
#include "strategies/core/solver.hpp"
#include "strategies/core/spec.hpp"
#include "strategies/external/adapter.hpp"
#include "strategies/external/bot.hpp"
#include "strategies/external/serve.hpp"
#include "tournament/referee/record.hpp"

namespace roundrobin {

/// What all the games of a run have in common.
struct Terms {
  Options rules{};
  Seed seed = 1;
  Limits limits{};
};

inline Random player_stream(Random root, std::string_view name) {
  return root.fork("players").fork(name);
}

/// How one seat's player of today compares with the moves of a stored game.
struct Audit {
  struct Difference {
    Count ply = 0;
    std::string position{};
    std::string stored{};
    std::string today{};
  };

  std::optional<Difference> first_difference{};
  /// Generated today, on the stored positions.
  std::optional<Boards> boards = 0;
  /// All that it says today, to compare with another audit.
  std::string answers{};
  std::optional<Forfeit> forfeit{};
  /// A forfeit that was in doubt, after which it was asked again from the start.
  std::optional<Forfeit> retried{};
  /// These two only if they were asked for. There is a note for each move that it gave.
  std::vector<MoveNote> notes{};
  std::string dialogue{};
  std::string last_answer{};
};

/// How a stored game is to be put to its players.
struct AuditMode {
  PerSeat<bool> is_skipped{};
  /// Nobody is asked after more moves than these, the opening included.
  Count last_ply = std::numeric_limits<Count>::max();
  bool with_notes = false;
  bool with_dialogues = false;
};

/// How a game is to be played.
struct PlayMode {
  /// Times and notes each move.
  bool with_notes = false;
  /// By seat: it forfeits without being asked, and the game is marked as unplayed.
  PerSeat<bool> is_absent{};
  bool with_dialogues = false;
};

/// A quick game is one long chain of instructions that wait for each other. With this many on a
/// thread, the processor fills the waits of one with the work of the others.
inline constexpr std::size_t kMostOverlapped = 4;

struct OverlappedGame {
  Opening opening{};
  Record* record = nullptr;
};

/// Players ready to play. Any number of threads may use it at once.
class Referee {
 public:
  virtual ~Referee() = default;

  /// Plays the game that `record.fixture` names.
  virtual void play(const Opening& opening, PlayMode mode, Record& record) const = 0;

  /// The same for a few games without notes, whose players all may be overlapped.
  virtual void play_overlapped(std::span<const OverlappedGame> games) const {
    for (const OverlappedGame& game : games) play(game.opening, {}, *game.record);
  }

  /// Asks each seat's player for its move wherever that seat moved in the stored game.
  [[nodiscard]] virtual PerSeat<Audit> audit(const Opening& opening, const Record& stored,
                                             AuditMode mode) const = 0;
};

/// One player's decision on one position.
struct Analysis {
  /// Empty for a finished game.
  std::optional<std::string> move{};
  std::optional<Score> value{};
  std::optional<Boards> boards{};
  std::optional<std::uint64_t> moves_found{};
  std::optional<Effort> effort{};
  std::optional<std::vector<std::string>> best{};
  std::vector<Fact> facts{};
  /// Empty if there was nothing to decide, or the time is unknown.
  std::optional<MoveCost> cost{};
  /// Instead of all the above, if the player failed.
  std::optional<Forfeit> forfeit{};
  /// What an outside program that answered wrote to standard error.
  std::string log{};
};

/// By how much of the game is left: more than two thirds, more than one, or less.
enum class Phase : std::uint8_t { Opening, Middle, End };
inline constexpr std::array<std::string_view, 3> kPhaseNames = {"opening", "middle", "end"};
inline std::string name_of(Phase phase) {
  return std::string(kPhaseNames[static_cast<std::size_t>(phase)]);
}

/// Positions to put to players.
class Positions {
 public:
  enum class Detail : bool { Decision, BestMoves };
  /// Every position, or those in which the player finds a move of some value.
  enum class Sampling : bool { All, Playable };
  using Analyst = std::function<Analysis(std::size_t index, Random random)>;

  virtual ~Positions() = default;

  /// Throws InputError.
  virtual void add(std::string_view line) = 0;
  /// Adds positions from all phases of games that `player` plays against itself.
  virtual void add_sample(const Spec& player, std::size_t count, Random random,
                          Sampling sampling) = 0;
  /// Neighbours from one game have the same number, counted from 0.
  [[nodiscard]] virtual Count game_of(std::size_t index) const = 0;
  [[nodiscard]] virtual std::size_t size() const = 0;
  [[nodiscard]] virtual std::string text(std::size_t index) const = 0;
  /// Empty if the game has no measure of what is left.
  [[nodiscard]] virtual std::optional<Phase> phase(std::size_t index) const = 0;
  [[nodiscard]] virtual Analyst analyst(const Spec& player, Detail detail) const = 0;
  /// The player's decision, with its search written into the tree. Throws InputError.
  virtual Analysis trace(const Spec& player, std::size_t index, Random random,
                         SearchTree& tree) const = 0;
  /// By position, the boards of the minimal tree for its search. Empty if it has none.
  [[nodiscard]] virtual std::vector<Boards> minimal_trees(const Spec& player) const = 0;
};

/// A game that goes one move at a time, for a person. What makes a move returns the news of it.
class LiveGame {
 public:
  virtual ~LiveGame() = default;

  [[nodiscard]] virtual bool is_over() const = 0;
  [[nodiscard]] virtual Seat to_move() const = 0;
  /// What the seat to move may see.
  [[nodiscard]] virtual std::string picture(Colour colour) const = 0;
  [[nodiscard]] virtual std::string hint(const Spec& adviser) const = 0;

  /// Throws InputError, and leaves the game as it was.
  virtual std::string play_text(std::string_view text) = 0;
  virtual std::string play_choice(const Spec& player) = 0;
  virtual std::string forfeit(const Forfeit& why) = 0;
  /// Goes back to the previous turn of the seat to move. False if it has had none.
  virtual bool undo() = 0;
  virtual const Record& finish() = 0;
};

/// A position that `doctor` tries.
struct TestPosition {
  std::string what;
  std::string position;
};

/// Its name in release 1.0.
using Trial = TestPosition;

class GameType;

/// A game's choices for the commands that need them.
struct GameDefaults {
  /// `--openings`, for a game that has them.
  std::string openings = "none";
  /// The players of a bare `compare`.
  std::vector<std::string> compared{};
  /// The player whose games supply the positions for `compare`.
  std::string sparring = "random";
  /// A player whose value is the true maximum, if there is one.
  std::string exact{};
  /// Who gives hints in `play`, and is the opponent if none is named.
  std::string adviser = "random";
  std::vector<TestPosition> trials{};
  /// Where the game has words for its seats.
  std::vector<std::string> seat_names{};
  std::vector<FileFormat> file_formats{};
  /// For `report --accuracy`, if it has a quicker way than asking the solver.
  Judge judge = nullptr;
  /// What a resolved spec counts as its boards, where that differs between players.
  std::string_view (*unit_of_boards)(std::string_view spec) = nullptr;
  /// For `serve --protocol`.
  std::vector<ServedProtocol> protocols{};
  /// What its positions are drawn with, so that a damaged one is not taken for the title of a list.
  std::string board_marks{};
  /// Changes those of these choices that depend on the rules.
  void (*adapt)(const Options& rules, GameDefaults&) = nullptr;
  /// A game that is searchable gets plain ones of these two, unless it names its own.
  GameSolver solver{};
  Perft perft = nullptr;
  /// Throws InputError if a player's options do not suit the rules, and returns any warnings.
  std::vector<std::string> (*check_player)(const Spec& player, const Options& rules) = nullptr;
  /// The game that takes its place when any rule is not at its default.
  const GameType& (*variants)() = nullptr;
  /// Then margins count the other way round.
  bool lower_score_wins = false;
  ListStyle lists{};
  /// Whether a user's game of the same name takes its place.
  bool gives_way = false;
  /// For `report --whole-game`: it also estimates the moves before the horizon.
  Judge whole_game_judge = nullptr;
};

/// A move of a replayed game, and the picture of what it led to.
struct Frame {
  Seat seat = 0;
  std::string move{};
  std::string picture{};
};

/// Pictures of the end or of every move, or every move's state on one line.
enum class Frames : std::uint8_t { Last, All, States };

/// How far some moves take a game.
struct PlayProgress {
  Opening play{};
  Count plies = 0;
  bool is_over = false;
  Outcome outcome{};
};

class GameType {
 public:
  struct Description {
    std::string name;
    std::string help;
    std::vector<Option> rules;
    bool has_openings;
    GameDefaults defaults;
    /// Of its strategies.
    std::type_index maker_type;
    /// Whether its folders hold all that it takes to read them without it.
    bool stores_pictures = false;

    /// For people.
    [[nodiscard]] std::string seat_label(Seat seat) const {
      return seat < defaults.seat_names.size() ? seat_name(seat) : "seat " + std::to_string(seat);
    }

    [[nodiscard]] std::string seat_name(Seat seat) const {
      return seat < defaults.seat_names.size() ? defaults.seat_names[seat]
                                               : "seat" + std::to_string(seat);
    }
  };

  explicit GameType(Description description) : about(std::move(description)) {}
  virtual ~GameType() = default;

  [[nodiscard]] virtual Seat seats(const Options& rules) const = 0;
  [[nodiscard]] virtual std::string deal(const Options& rules, Random random) const = 0;
  /// These four are for games that have openings. Unlike an opening, a play may be a whole game.
  [[nodiscard]] virtual Opening read_play(const Options& rules, std::string_view line) const = 0;
  [[nodiscard]] virtual PlayProgress progress_within(const Options& rules, const Opening& play,
                                                     Count most_plies) const = 0;
  [[nodiscard]] virtual Opening read_opening(const Options& rules, std::string_view line) const = 0;
  [[nodiscard]] virtual std::vector<Opening> random_openings(const Options& rules, int plies,
                                                             std::size_t count,
                                                             Random random) const = 0;

  /// These two throw InputError if no game can be played so.
  virtual void check_rules(const Options& rules) const = 0;
  /// Returns any warnings.
  // NOLINTNEXTLINE(modernize-use-nodiscard): some callers ask only whether it can play
  virtual std::vector<std::string> check_player(const Spec& player, const Options& rules) const = 0;

  [[nodiscard]] virtual std::unique_ptr<Referee> referee(
      const Terms& terms, const std::vector<Spec>& players) const = 0;
  [[nodiscard]] virtual std::unique_ptr<Positions> positions(const Terms& terms) const = 0;
  [[nodiscard]] virtual std::unique_ptr<LiveGame> live_game(const Terms& terms,
                                                            const Opening& opening) const = 0;

  /// Answers requests of the `bot` protocol with this player's moves.
  [[nodiscard]] virtual std::function<BotReply(const BotRequest&, Turn&)> bot_server(
      const Spec& player) const = 0;

  /// Works out from the moves all that a record says of the game itself. Throws InputError.
  virtual void replay(const Options& rules, const Opening& opening, const Record& stored,
                      Record& replayed) const = 0;
  /// The start and then every move, or only the end.
  [[nodiscard]] virtual std::vector<Frame> frames(const Options& rules, const Record& stored,
                                                  Colour colour, Frames which) const = 0;

  [[nodiscard]] PlayProgress progress(const Options& rules, const Opening& play) const {
    return progress_within(rules, play, std::numeric_limits<Count>::max());
  }

  /// The game that is played by these rules: this one, or its variants. The standard form of a game
  /// with variants has no rules to store, so they are cleared. Throws InputError.
  [[nodiscard]] const GameType& under(Options& rules) const;

  [[nodiscard]] GameDefaults defaults_under(const Options& rules) const {
    GameDefaults defaults = about.defaults;
    if (defaults.adapt != nullptr) defaults.adapt(rules, defaults);
    return defaults;
  }

  /// Its name, with any rules that are not at their defaults.
  [[nodiscard]] virtual std::string title(const Options& rules) const;

  Description about;
};

/// The registered games, in name order.
std::vector<const GameType*> all_games();

/// By its name, or that of a Python file. Throws InputError.
const GameType& find_game(std::string_view name);

/// The game of a command that names none.
const GameType& default_game();

namespace detail {
void register_game(std::unique_ptr<GameType> game);
}

}  // namespace roundrobin
