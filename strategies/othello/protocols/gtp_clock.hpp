#pragma once

#include <algorithm>
#include <optional>

#include "strategies/core/turn.hpp"

namespace roundrobin::othello {

/// One side's time as GTP has it: a main time, and then byo-yomi, a period for each so many moves.
class GtpClock {
 public:
  /// No limit.
  GtpClock() = default;

  /// A period for no moves means no limit.
  GtpClock(Seconds main, Seconds period, double moves) {
    if (period > Seconds() && moves == 0) return;
    main_ = main;
    if (moves > 0) usual_share_ = share_ = period / moves;
  }

  /// Of the main time or, for some moves, of their period.
  void set_left(Seconds left, double moves) {
    main_ = moves > 0 ? Seconds() : left;
    share_ = moves > 0 ? left / moves : usual_share_;
  }

  void spend(Seconds time) {
    if (main_) main_ = std::max(Seconds(), *main_ - time);
    share_ = usual_share_;
  }

  /// A player spends at most half of its clock on a move, and about its increment. So this clock
  /// has it use a move's share of a period, but never more.
  [[nodiscard]] std::optional<Limits::Clock> for_player() const {
    if (!main_) return std::nullopt;
    return Limits::Clock{.game = *main_ + (1.8 * share_), .increment = share_};
  }

 private:
  std::optional<Seconds> main_;
  Seconds usual_share_{};
  Seconds share_{};
};

}  // namespace roundrobin::othello
