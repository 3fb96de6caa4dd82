#pragma once

// The library. docs/library.md has an example.

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "tournament/format/style.hpp"

namespace roundrobin {

/// What to play, in the words of the command line.
struct Plan {
  /// Such as `random` or `deep=alphabeta:depth=5`. With none, the game's usual ones.
  std::vector<std::string> players{};
  /// By the flag's name without its dashes, as in {{"games", "200"}, {"rule", "seats=3,meld=0"}}.
  /// A flag that takes no value is "true". Several names for `gauntlet` have a line each.
  std::map<std::string, std::string> settings{};
  /// The flags of the same names. Without `out` or `resume`, nothing is saved.
  std::optional<std::filesystem::path> out{};
  std::optional<std::filesystem::path> resume{};
  std::optional<std::filesystem::path> reuse{};
  std::optional<std::filesystem::path> config{};
  std::vector<std::filesystem::path> rosters{};
  bool assume_unchanged = false;
  /// Without `out` or `resume`, saves in a new folder below results/.
  bool saves_by_date = false;
  /// For the folder's record of how it was made.
  std::string command{};
  /// By the place in `players`: a name that `NAME=` could not give, as it has a colon.
  std::map<std::size_t, std::string> names{};
};

struct ComparePlan {
  Plan plan{};
  /// A file; otherwise `sample` seeded positions.
  std::optional<std::filesystem::path> positions{};
  std::size_t sample = 200;
  /// Such as `depth=4`, for every player that has the option.
  std::vector<std::string> shared_options{};
  bool with_scalar_times = false;
  /// Also measures the steps from plain alpha-beta to the last player.
  bool with_techniques = false;
};

struct CheckPlan {
  std::filesystem::path baseline{};
  /// `NAME=SPEC`, each to play in that player's place.
  std::vector<std::string> replacements{};
  bool exact = false;
  std::optional<double> max_loss{};
  /// All usable cores, if it is empty.
  std::optional<unsigned> threads{};
  std::optional<std::filesystem::path> junit{};
  bool update = false;
  /// The most that a player's time and boards per move may have grown, as ratios.
  std::optional<double> max_slowdown{};
  std::optional<double> max_boards{};
};

struct Standing {
  std::string name;
  std::uint64_t wins;
  std::uint64_t draws;
  std::uint64_t losses;
  /// Empty for a player without games. The rating's 95% interval is `elo` ± `elo_margin`.
  std::optional<double> score;
  std::optional<double> elo;
  std::optional<double> elo_margin;
};

struct Results {
  enum class Verdict : std::uint8_t { None, Passed, Failed, Undecided };

  /// False if the work was stopped, or the folder holds only part of its run.
  bool is_finished = false;
  /// Of `sprt` and `check`.
  Verdict verdict = Verdict::None;
  std::optional<std::filesystem::path> folder{};
  // These three are for games that were played or loaded.
  std::uint64_t games = 0;
  std::string signature{};
  /// Best first.
  std::vector<Standing> standings{};
  /// Reasons to distrust the figures, which the text for people also gives.
  std::vector<std::string> caveats{};
  /// All that the command prints. In Format::Json that is every figure, under its released name.
  std::function<std::string(const Style&)> text = [](const Style& /*style*/) {
    return std::string();
  };
};

struct Progress {
  /// In games. The total is 0 where it is unknown, and `status` then says how things stand.
  std::uint64_t done = 0;
  std::uint64_t total = 0;
  std::string status{};
};

/// Each is called on the caller's own thread.
struct Observer {
  /// Many times a second, while games or positions are being played.
  std::function<void(const Progress&)> progress = [](const Progress& /*now*/) {};
  std::function<void(const std::string&)> warning = [](const std::string& /*text*/) {};
  /// What `--quiet` would leave out.
  std::function<void(const std::string&)> note = [](const std::string& /*text*/) {};
  /// The results, or the failure of a run, as soon as they are known. The call returns or throws
  /// them too, but only after any player that ignores a stop has finished its move.
  std::function<void(const Results&)> results = [](const Results& /*results*/) {};
  std::function<void(const RunFailure&)> failure = [](const RunFailure& /*failure*/) {};
};

// Each does what the command of its name does, and throws InputError or RunFailure. A stop ends the
// searches under way and keeps the finished games. No thread or process outlives the call.

Results run(const Plan& plan, const Observer& observer = {}, std::stop_token stop = {});
Results sprt(const Plan& plan, const Observer& observer = {}, std::stop_token stop = {});
Results compare(const ComparePlan& plan, const Observer& observer = {}, std::stop_token stop = {});
Results check(const CheckPlan& plan, const Observer& observer = {}, std::stop_token stop = {});

/// The results of a folder of `run`, `sprt`, `import` or `compare`, whatever its players.
Results load(const std::filesystem::path& folder);

/// The lists are by seat.
struct StoredGame {
  std::uint64_t id{};
  std::vector<std::string> players{};
  std::string start{};
  std::string moves{};
  std::string final{};
  std::vector<Score> score{};
  /// 1 for a win, and a half for a draw.
  std::vector<double> points{};
};

/// Shows `visit` a folder's games in order, one at a time.
void read_games(const std::filesystem::path& folder,
                const std::function<void(const StoredGame&)>& visit);

}  // namespace roundrobin
