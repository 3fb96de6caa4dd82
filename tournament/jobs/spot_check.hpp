#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/run/schedule.hpp"

namespace roundrobin {

/// Finds the players that today's build plays differently, from a few of their stored games: each
/// player's first two, then its 4th, 16th, 64th and so on.
class SpotCheck {
 public:
  /// The configuration and the schedule must outlive this.
  SpotCheck(const Config& config, const Schedule& schedule)
      : config_(config), schedule_(schedule), games_seen_(config.players.size()) {}

  /// Every stored game, in order.
  void add(const Record& record);

  /// For each player, how it has changed. Outside programs and players on a time budget need not
  /// repeat themselves, and are not asked.
  [[nodiscard]] std::vector<std::optional<std::string>> changes(unsigned threads) const;

 private:
  const Config& config_;
  const Schedule& schedule_;
  std::vector<Count> games_seen_;
  std::vector<Record> sample_;
};

}  // namespace roundrobin
