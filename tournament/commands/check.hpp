#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tournament/commands/check_cost.hpp"
#include "tournament/roundrobin.hpp"
#include "tournament/stats/paired.hpp"

namespace roundrobin {

/// The chance that a check calls any player weaker when none is.
inline constexpr double kFalseAlarmRate = 0.05;

enum class Status : std::uint8_t {
  Identical,
  Changed,  // and not shown weaker
  Weaker,
  Undecided,
  Forfeits,  // as the baseline did not, and it is not shown weaker
};

struct PlayerCheck {
  struct FirstDifference {
    GameId game = 0;
    Audit::Difference at{};
  };

  struct FirstForfeit {
    GameId game = 0;
    Forfeit forfeit{};
    /// Empty if no command repeats it.
    std::string repeat{};
  };

  std::string name{};
  Status status = Status::Identical;
  std::optional<FirstDifference> first_difference{};
  /// Against the opponents that still play identically.
  PairedSample sample{};
  CostChange boards{};
  CostChange time{};
  /// Whether a cost that the plan limits is unknown, where the check cannot pass without it.
  bool lacks_a_cost = false;
  Count forfeits_before = 0;
  /// The games that it forfeits today, and did not in the baseline.
  std::set<GameId> new_forfeits{};
  std::optional<FirstForfeit> first_forfeit{};

  /// The largest loss that the sample leaves possible; empty if it sets no limit.
  [[nodiscard]] std::optional<Elo> possible_loss() const;
  [[nodiscard]] bool is_stronger() const {
    return sample.rounds() > 1 && sample.change().low > 0.0;
  }
  [[nodiscard]] bool is_undecided() const { return status == Status::Undecided || lacks_a_cost; }
};

struct CheckResult {
  CheckPlan plan{};
  Count games = 0;
  std::vector<PlayerCheck> players{};
  std::vector<std::string> warnings{};

  /// Where `--with` says who is on trial, the rest are opponents.
  [[nodiscard]] bool is_opponent(const std::string& name) const;
  [[nodiscard]] bool fails(const PlayerCheck& player) const;
  [[nodiscard]] bool has_failed() const;
  [[nodiscard]] bool is_undecided() const;
};

}  // namespace roundrobin
