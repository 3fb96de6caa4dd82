#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "tournament/referee/record.hpp"
#include "tournament/results/distinct.hpp"
#include "tournament/settings/manifest.hpp"
#include "tournament/stats/mean.hpp"

namespace roundrobin {

/// What a report needs of the games beyond their summary, in memory that does not grow with them.
class Survey {
 public:
  static constexpr std::size_t kForfeitsKept = 100;
  static constexpr std::size_t kMostMovesCounted = 200;

  /// Ranks: of a game that a table lists, the first of a pairing, and its first with another
  /// result.
  static constexpr Count kListed = 0;
  static constexpr Count kFirstOfPairing = 1;
  static constexpr Count kFirstOfResult = 2;

  struct Sampled {
    /// The lower, the more it is wanted. Other games follow by how many of their pair came before.
    Count rank;
    Record record;
  };

  /// Beyond the three ranks above, it keeps about `size` games, shared equally among the pairs.
  /// With a player, only its games are sampled, and only their forfeits counted.
  Survey(const Manifest& manifest, std::size_t size, std::optional<PlayerId> player = {});

  void add(const Record& record);
  /// Of a game that was added before.
  void list(const Record& record);
  /// For the listed games, and one of each result for every pairing.
  [[nodiscard]] Count games_needed() const { return games_needed_; }
  void add_llr(Count games, double llr);

  /// By player: the games with each lead over the best rival.
  std::vector<std::map<std::int64_t, Count>> margins;
  /// By player, for one move.
  std::vector<MeanByRound> boards;
  /// By player, then by the moves made before.
  std::vector<std::vector<MeanByRound>> boards_by_move;
  /// Games and LLR, thinned evenly, and always with the last.
  std::vector<std::pair<double, double>> llr_trace;
  std::vector<Sampled> sample;
  std::vector<Record> forfeited;
  Count forfeited_games = 0;

 private:
  /// No page has room for more.
  static constexpr std::size_t kMostNeededGames = 25'000;
  /// With more, repeats make no difference to an interval that can be seen.
  static constexpr std::size_t kGamesRemembered = 20'000;

  struct PairSeen {
    std::uint32_t games = 0;
    /// By the half points of the lower id.
    std::array<bool, 3> results{};
  };

  void add_boards(const Record& record);
  void add_to_sample(const Record& record);

  Score margin_sign_;
  std::optional<PlayerId> player_;
  std::size_t room_;
  Count games_a_pair_;
  Count games_needed_ = 0;
  /// By the two ids.
  std::unordered_map<std::size_t, PairSeen> pairs_;
  DistinctSet seen_{kGamesRemembered};
  Count llr_points_ = 0;
  Count llr_stride_ = 1;
};

}  // namespace roundrobin
