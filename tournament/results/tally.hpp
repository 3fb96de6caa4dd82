#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "tournament/results/pair_tally.hpp"
#include "tournament/settings/manifest.hpp"
#include "tournament/stats/round_scatter.hpp"

namespace roundrobin {

/// Distinct games are counted exactly up to this many in all, shared equally among the pairs, but
/// within these limits for each.
inline constexpr std::size_t kDistinctInAll = 1'000'000;
inline constexpr std::size_t kFewestDistinct = 200;
inline constexpr std::size_t kMostDistinct = 200'000;

struct PlayerTally {
  /// A win is first place alone, and a draw is first place shared.
  Wdl results{};
  /// Against each rival in each game.
  Count half_points = 0;
  Count forfeits = 0;
  /// Of those, the games that it was not asked to play.
  Count unplayed = 0;
  std::optional<std::string> first_forfeit{};
  bool is_disqualified = false;
  Count turns = 0;
  std::optional<Boards> boards = 0;
  /// Own score less each rival's, summed over the games that reached their end, and how many terms.
  std::int64_t margin = 0;
  Count margins = 0;
  /// Equal for two players only if they played the same games from the same seats.
  Hash fingerprint = 0;
};

/// Running totals of games taken in id order, in memory that does not grow with their number.
class Tally {
 public:
  Tally(const Manifest& manifest, const Schedule& schedule);

  void add(const Record& record);

  /// Closes the last round, if it was cut short. Call it before reading the totals.
  void finish() { end_round(); }

  Statistics statistics;
  Count games = 0;
  Hash signature = 0;
  std::vector<PlayerTally> players;
  /// In the order in which they first met.
  std::vector<PairTally> pairs;
  RoundScatter scatter;
  /// Each seat against the others.
  std::vector<Sample> seats;

 private:
  /// How the seats have done in it.
  struct OpenMatch {
    Count games = 0;
    PerSeat<Count> half_points{};
    bool is_blank = false;
  };

  void add_seat(const Record& record, Seat seat, Hash play);
  void add_pair(const Record& record, Seat first, Seat second, Hash play, Hash game);
  void end_match();
  void end_round();
  [[nodiscard]] bool is_blank(const Record& record, Seat seat, Seat rival) const {
    return statistics != Statistics::First && record.is_blank(seat, rival);
  }

  /// Whether everyone plays in each round.
  bool has_whole_rounds_;
  /// 0 where the tables change from round to round.
  Count games_per_round_;
  Round opening_cycle_;
  Seat seats_;
  /// -1 where the lower score wins.
  Score margin_sign_;
  std::size_t distinct_cap_;
  std::vector<Hash> name_hashes_;
  /// By the two ids, one more than the pair's index.
  std::unordered_map<std::size_t, std::uint32_t> pair_numbers_;

  OpenMatch match_;
  Round round_ = 0;
  Count round_games_ = 0;
  /// A seat's meetings, and each seat's half points, in matches that were played.
  Count round_meetings_ = 0;
  PerSeat<Count> round_seats_{};
  std::vector<double> round_points_;
  std::vector<std::uint32_t> round_pairs_;
};

}  // namespace roundrobin
