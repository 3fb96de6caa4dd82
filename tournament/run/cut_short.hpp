#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "tournament/settings/config.hpp"

namespace roundrobin {

/// A game on its way from a worker to the log.
struct Played {
  Record record{};
  std::string line{};
  bool is_reused = false;
  /// The time of the reference work, if the game was timed.
  Seconds reference{};
  /// Only for a game with a forfeit.
  std::chrono::steady_clock::time_point ended{};
};

/// Keeps --max-timeouts: a player that times out in all of a table's first games is not asked to
/// play the rest. Whoever needs the answer plays those games first, so it is the same for any order
/// of play and in every shard.
class CutShort {
 public:
  using Play = std::function<void(GameId, PerSeat<bool> is_absent, Played&)>;

  /// The schedule must outlive this.
  CutShort(const Schedule& schedule, Count first_games, Play play)
      : schedule_(schedule), first_games_(first_games), play_(std::move(play)) {}

  /// A stored game, in order, before any is played.
  void note(const Record& record);

  /// Any thread may call this.
  void play(GameId id, Played& played);

 private:
  struct FirstGames {
    std::mutex mutex;
    Count known = 0;
    /// Those who have timed out in all of them.
    std::vector<PlayerId> hanging;
    std::map<GameId, Played> unclaimed;
  };

  FirstGames& first_games_of(const Fixture& fixture);
  [[nodiscard]] bool is_open(const FirstGames& games) const;
  /// Counted from 0, at this game's table.
  [[nodiscard]] GameId nth_game(Count number, const Fixture& fixture) const;
  static void add(const Record& record, FirstGames& games);

  const Schedule& schedule_;
  Count first_games_;
  Play play_;
  std::mutex mutex_;
  std::map<GameId, FirstGames> tables_;
};

}  // namespace roundrobin
