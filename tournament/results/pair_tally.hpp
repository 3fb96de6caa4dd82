#pragma once

#include "tournament/referee/record.hpp"
#include "tournament/results/distinct.hpp"
#include "tournament/results/wdl.hpp"
#include "tournament/stats/meeting.hpp"

namespace roundrobin {

/// The games of two players, seen from the one listed first.
class PairTally {
 public:
  PairTally(PlayerId a, PlayerId b, std::size_t distinct_cap)
      : meeting{.a = a, .b = b}, distinct(distinct_cap) {}

  /// `play` hashes the moves; `game` hashes them with the seating. A blank game shows nothing about
  /// the two.
  void add(Count half_points, Hash play, Hash game, bool is_blank = false);

  /// Closes the round, and says whether it was new evidence: whether it had a game not seen before.
  /// `opening` is the round's place in the cycle of openings.
  bool end_round(Round round, Round opening);

  [[nodiscard]] bool is_in_round() const { return round_.games > 0; }

  Meeting meeting;
  /// Those of the meeting's rounds that had only blank games.
  Sample blank{};
  Count unplayed = 0;
  Wdl results{};
  Pentanomial pentanomial{};
  /// Rounds whose games had the same moves, though the players changed seats.
  Count mirrored_rounds = 0;
  DistinctSet distinct;

 private:
  struct OpenRound {
    Count games = 0;
    Count half_points = 0;
    Hash first_play = 0;
    bool mirrored = true;
    bool is_blank = true;
    bool has_new_game = false;
  };

  OpenRound round_{};
  /// The rounds before this one are all in `distinct`.
  Round remembered_ = 0;
  /// Whether the last opening to come round again, and be remembered, was played differently.
  bool varies_ = true;
};

}  // namespace roundrobin
