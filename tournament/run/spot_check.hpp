#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/settings/config.hpp"

namespace roundrobin {

/// Whether a stored game is no true result: it was not played, or the first release forfeited it,
/// which it also did for faults of the machine and of earlier games.
bool needs_playing(const Record& record, const Manifest& stored);

/// Finds the players that have changed since a run. It compares the files of outside programs, and
/// asks everyone about a few of their stored games: the first two, then the 4th, 16th, 64th and so
/// on.
class SpotCheck {
 public:
  /// The stored run's configuration and schedule must outlive this.
  SpotCheck(const Manifest& stored, const Schedule& schedule)
      : stored_(stored), schedule_(schedule), games_seen_(stored.players.size()) {}

  /// Every stored game, in order.
  void add(const Record& record);

  /// For each stored player that `today` has too, how it has changed. One that need not repeat
  /// itself, such as a player on a time budget, is judged by its spec and its files alone. Marks in
  /// `today` the files that programs write.
  [[nodiscard]] std::vector<std::optional<std::string>> changes(Config& today) const;

 private:
  [[nodiscard]] std::vector<std::optional<std::string>> changes_of_play(
      const Config& today, const std::vector<bool>& is_asked) const;
  [[nodiscard]] bool repeats_itself(const Referee& referee, const Record& game, Seat seat,
                                    const Audit& first) const;

  const Manifest& stored_;
  const Schedule& schedule_;
  std::vector<Count> games_seen_;
  std::vector<Record> sample_;
};

}  // namespace roundrobin
