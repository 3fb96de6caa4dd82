#pragma once

#include <algorithm>
#include <optional>

#include "tournament/referee/game_type.hpp"
#include "tournament/results/timing.hpp"
#include "tournament/stats/mean.hpp"

namespace roundrobin {

/// A cost per move on the baseline's positions, then and now. What is unknown is empty.
struct CostChange {
  std::optional<double> before{};
  std::optional<double> now{};
  /// The ratio's.
  std::optional<Range> interval{};
  /// A difference of less than this means nothing.
  double noise = 0;
  /// Whether it has grown by more than the plan allows.
  bool is_over = false;

  [[nodiscard]] std::optional<double> ratio() const {
    if (!before || !now || *before == 0 || std::max(*before, *now) < noise) return std::nullopt;
    return *now / *before;
  }

  [[nodiscard]] bool is_known() const { return before && now; }
  [[nodiscard]] bool has_grown_by(double limit) const {
    return before && now && *now > limit * *before;
  }
  [[nodiscard]] bool is_within_noise() const { return before && now && *now - *before < noise; }
};

/// Adds up what one player spends on the baseline's positions, game by game in order.
class CostTally {
 public:
  /// `reference` is the time of the reference work, beside that game.
  void add(const Record& stored, Seat seat, const Audit& today, Seconds reference);

  // These two are for after the last game.
  [[nodiscard]] CostChange boards() const;
  /// In seconds of this machine.
  [[nodiscard]] CostChange time(const MoveTimes& before, Seconds noise) const;

 private:
  /// A ratio of two sums, whose rounds are independent.
  class RatioByRound {
   public:
    void add(Round round, double part, double whole);
    [[nodiscard]] ClusteredMean closed() const;

   private:
    ClusteredMean earlier_;
    Round round_ = 0;
    double part_ = 0;
    double whole_ = 0;
  };

  Count turns_ = 0;
  std::optional<Boards> boards_before_ = 0;
  std::optional<Boards> boards_today_ = 0;
  RatioByRound growth_of_boards_;
  MoveTimes times_;
  RatioByRound work_per_move_;
};

}  // namespace roundrobin
