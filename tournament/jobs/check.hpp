#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tournament/stats/paired.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// The chance that a check calls any player weaker when none is.
inline constexpr double kFalseAlarmRate = 0.05;

enum class Status : std::uint8_t {
  Identical,
  Changed,  // and not shown weaker
  Weaker,
  Undecided,
};

struct PlayerCheck {
  struct FirstDifference {
    GameId game = 0;
    Audit::Difference at{};
  };

  std::string name{};
  Status status = Status::Identical;
  std::optional<FirstDifference> first_difference{};
  /// Against the opponents that still play identically.
  PairedSample sample{};
  /// Both on the baseline's positions.
  Count turns = 0;
  std::optional<Boards> boards_before = 0;
  std::optional<Boards> boards_today = 0;

  /// The largest loss that the sample leaves possible; empty if it sets no limit.
  [[nodiscard]] std::optional<Elo> possible_loss() const;
};

struct CheckPlan {
  Folder baseline{};
  /// `NAME=SPEC`.
  std::vector<std::string> replacements{};
  bool exact = false;
  std::optional<Elo> max_loss{};
  unsigned threads = 1;
};

struct CheckResult {
  CheckPlan plan{};
  Count games = 0;
  std::vector<PlayerCheck> players{};

  [[nodiscard]] bool fails(const PlayerCheck& player) const;
  [[nodiscard]] bool has_failed() const;
  [[nodiscard]] bool is_undecided() const;
};

/// Compares today's players with a stored run. Throws InputError and RunFailure.
CheckResult check(const CheckPlan& plan);

/// Plays the baseline's configuration again, and stores that in its place.
void update_baseline(const CheckPlan& plan);

}  // namespace roundrobin
