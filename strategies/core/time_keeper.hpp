#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "strategies/core/turn.hpp"

namespace roundrobin {

/// Holds a player, for one game, to its own time for a move and to the game's clock.
class TimeKeeper {
 public:
  explicit TimeKeeper(std::optional<Seconds> each_move) : each_move_(each_move) {}

  /// Whether this move has a limit at all.
  bool start(const Turn& turn, int moves_left) {
    const auto& clock = turn.limits->clock;
    if (!clock && !each_move_) return false;
    began_ = Clock::now();
    allowed_ = each_move_ ? *each_move_ * 0.95 : Seconds::max();
    if (!clock) return true;
    const Seconds left = clock->game - spent_ - kReserve;
    allowed_ = std::min({allowed_, left / 2, (left / (moves_left + 2)) + (clock->increment * 0.8)});
    return true;
  }

  [[nodiscard]] Seconds allowed() const { return allowed_; }
  /// Whether less than this share of the move's time is gone.
  [[nodiscard]] bool has_time(double share = 1) const {
    return Clock::now() - began_ < share * allowed_;
  }

  void stop(const Turn& turn) {
    if (turn.limits->clock) spent_ += Clock::now() - began_ - turn.limits->clock->increment;
  }

 private:
  using Clock = std::chrono::steady_clock;
  /// For the moments when the system runs something else.
  static constexpr Seconds kReserve{0.03};

  std::optional<Seconds> each_move_;
  Clock::time_point began_;
  Seconds allowed_{};
  Seconds spent_{};
};

}  // namespace roundrobin
