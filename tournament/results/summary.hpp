#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/results/tally.hpp"
#include "tournament/stats/cycles.hpp"
#include "tournament/stats/ratings.hpp"

namespace roundrobin {

/// What is unknown, as in a table from elsewhere, is empty.
struct PlayerSummary {
  std::string name{};
  std::optional<std::string> spec{};
  Wdl results{};
  std::optional<double> score{};
  std::optional<Count> forfeits{};
  /// Of those, the games that it was not asked to play.
  std::optional<Count> unplayed{};
  /// The game and the cause or, if it never played, why.
  std::optional<std::string> first_forfeit{};
  bool is_disqualified = false;
  std::optional<Count> turns{};
  std::optional<Boards> boards{};
  /// The mean lead over a rival, in the game's own points, in games that reached their end.
  std::optional<double> margin{};
  Rating rating{};

  [[nodiscard]] std::optional<double> boards_a_move() const;
};

struct PairSummary {
  PlayerId a = 0;
  PlayerId b = 0;
  Wdl results{};
  Estimate estimate{};
  Count rounds = 0;
  Count fresh_rounds = 0;
  /// Rounds in which neither moved, or that were not played. They are not fresh, and rate nobody.
  Count blank_rounds = 0;
  Count unplayed = 0;
  std::optional<Pentanomial> pentanomial{};
  std::optional<Count> distinct_games{};
  bool distinct_is_lower_bound = false;
  Count mirrored_rounds = 0;

  /// As seen from `b`.
  [[nodiscard]] PairSummary reversed() const;
};

/// Players that draw on chance repeat a game now and then, which is nothing to warn of.
constexpr bool are_many_repeats(Count repeats, Count all) { return 100 * repeats > all; }

struct Neighbours {
  Gap gap{};
  /// About how many more games per pairing would tell them apart four times in five, if the gap is
  /// real. Empty if they are apart already, or level.
  std::optional<Count> more_games{};
};

/// Two players that differ in little: they played the same games, or differ only in `ties`.
struct Comparison {
  PlayerId player = 0;
  PlayerId reference = 0;
  bool same_games = false;
};

/// What the games show. It depends on nothing but the manifest and the games.
struct Summary {
  std::optional<std::string> game{};
  /// For people: the game with its unusual rules.
  std::string title{};
  Count games = 0;
  std::optional<Hash> signature{};
  std::optional<PlayerId> anchor{};
  Elo anchor_elo = 0;
  /// As listed, and then those that could not start, which are in nothing below.
  std::vector<PlayerSummary> players{};
  /// By `a`, then `b`.
  std::vector<PairSummary> pairs{};
  /// Best first.
  std::vector<PlayerId> order{};
  std::vector<Neighbours> neighbours{};
  std::vector<Cycle> cycles{};
  std::vector<Comparison> comparisons{};
  Seat seats = 2;
  /// Each seat against the others, if that is known.
  std::vector<Estimate> seat_scores{};
  ScheduleKind schedule = ScheduleKind::RoundRobin;
  /// Of a Swiss or a knockout, stage by stage.
  std::vector<Encounter> encounters{};

  /// As seen from `a`; empty if they never met.
  [[nodiscard]] std::optional<PairSummary> pair(PlayerId a, PlayerId b) const;

  [[nodiscard]] std::optional<Estimate> first_seat() const {
    return seat_scores.empty() ? std::nullopt : std::optional(seat_scores.front());
  }

  /// The order for people, in which players that made the same moves stand together.
  [[nodiscard]] std::vector<PlayerId> shown_order() const;
  /// By player: its place in that order, from 1. Such players share the first of theirs.
  [[nodiscard]] std::vector<std::size_t> ranks() const;

  /// Of a knockout whose final is over.
  [[nodiscard]] std::optional<PlayerId> champion() const;

  /// Stretches the intervals of scores and ratings.
  void widen(double factor);

  /// The player's boards per move over the reference's.
  [[nodiscard]] std::optional<double> boards_ratio(const Comparison& comparison) const;
};

/// Of a finished tally.
Summary summarise(const Manifest& manifest, const Tally& tally);

/// A pair's figures that follow from its sample.
PairSummary summarise(const Meeting& meeting, const Wdl& results);

/// Fills in the ratings and all that follows from them, given the players and the pairs.
void add_ratings(const std::vector<Meeting>& meetings, const RoundScatter& shared, Summary& summary,
                 Seat games_a_round, Statistics statistics = Statistics::Current);

}  // namespace roundrobin
