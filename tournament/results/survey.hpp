#pragma once

#include <map>
#include <vector>

#include "tournament/referee/record.hpp"
#include "tournament/settings/manifest.hpp"
#include "tournament/stats/mean.hpp"

namespace roundrobin {

/// What a report needs of the games beyond their summary, in memory that does not grow with them.
class Survey {
 public:
  /// About so many games are kept as a sample, shared equally among the pairs.
  static constexpr std::size_t kSampleSize = 3000;
  static constexpr std::size_t kForfeitsKept = 100;
  static constexpr std::size_t kMostMovesCounted = 200;

  struct Sampled {
    /// How many games of its pair came before it; 0 also for a forfeit.
    Count rank;
    Record record;
  };

  /// With a player, only its games are sampled, and only their forfeits counted.
  explicit Survey(const Manifest& manifest, std::optional<PlayerId> player = {});

  void add(const Record& record);
  void add_llr(Count games, double llr);

  /// By player: the games with each lead over the best rival.
  std::vector<std::map<std::int64_t, Count>> margins;
  /// By player, then by the moves made before.
  std::vector<std::vector<ClusteredMean>> boards_by_move;
  /// Games and LLR, thinned evenly, and always with the last.
  std::vector<std::pair<double, double>> llr_trace;
  std::vector<Sampled> sample;
  std::vector<Record> forfeited;
  Count forfeited_games = 0;

 private:
  void add_to_sample(const Record& record);

  Score margin_sign_;
  std::optional<PlayerId> player_;
  Count games_a_pair_;
  std::vector<Count> pair_games_;
  Count llr_points_ = 0;
  Count llr_stride_ = 1;
};

}  // namespace roundrobin
