#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/referee/record.hpp"
#include "tournament/stats/sprt.hpp"

namespace roundrobin {

inline constexpr std::int64_t kMostGames = 1'000'000'000;
inline constexpr std::size_t kMostOpenings = 100'000;

enum class ScheduleKind : std::uint8_t {
  RoundRobin,
  // These three go stage by stage.
  Swiss,
  Knockout,
  Adaptive,
  /// The one game of `play`, with the players seated as listed.
  SingleGame,
  /// Games from other programs' files, which follow no plan.
  Imported,
};

/// Whether results decide who meets next.
constexpr bool is_staged(ScheduleKind kind) {
  return kind >= ScheduleKind::Swiss && kind <= ScheduleKind::Adaptive;
}

/// As `--schedule` takes the first kinds.
inline const std::vector<std::string> kScheduleNames = {"round-robin", "swiss", "knockout",
                                                        "adaptive"};

/// Where openings come from: a list, or else random play of some plies (none, for 0).
struct OpeningSource {
  std::vector<Opening> list{};
  int random_plies = 0;

  /// `none` or `random:8`; empty for a list.
  [[nodiscard]] std::string random_text() const;
};

/// A share of a run: the matches whose number leaves `index` when divided by `count`.
struct Shard {
  Count index = 0;
  Count count = 1;
  /// If the run has stages, only one is shared out: the games from `first` up to `end`. Every shard
  /// holds those before, from which the pairings follow.
  GameId first = 0;
  std::optional<GameId> end{};
};

/// The settings that a schedule is made from.
struct Scheduling {
  ScheduleKind kind = ScheduleKind::RoundRobin;
  Round rounds = 0;
  /// Of a Swiss or a knockout; empty for the usual number.
  std::optional<Count> stages{};
  /// Of an adaptive schedule.
  std::optional<Count> total_games{};
  OpeningSource openings{};
  /// If there are any, only tables with one of these play. In order.
  std::vector<PlayerId> gauntlet{};
  Shard shard{};
  /// Makes the run a sequential test of its first player against its second, which may end early.
  std::optional<Sprt> sprt{};
  /// A player that times out in all of a table's first so many games is spared the rest.
  std::optional<Count> max_timeouts{};

  /// Whether its games come in matches: one seeded opening, played from every seat. If not, each
  /// game is a round by itself.
  [[nodiscard]] bool has_matches() const { return kind != ScheduleKind::Imported; }
  [[nodiscard]] Count games_per_match(Seat seats) const { return has_matches() ? seats : 1; }

  [[nodiscard]] bool has_stages() const { return is_staged(kind); }

  /// Throws InputError unless `run` can play it.
  void check_is_run() const;
};

}  // namespace roundrobin
