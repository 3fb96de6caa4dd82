#pragma once

#include <algorithm>
#include <functional>

#include "strategies/core/strategy.hpp"

namespace roundrobin::othello {

/// Counts a search's boards, and ends the search when they or its time run out.
class Budget {
 public:
  struct Spent : std::exception {};

  /// `may_go_on` must outlive the budget.
  Budget(Boards most, const std::function<bool(Boards)>& may_go_on)
      : most_(most), may_go_on_(may_go_on), next_look_(std::min(most, kBetweenLooks)) {}

  /// Throws Spent.
  void check() {
    if (boards >= next_look_) [[unlikely]]
      look();
  }

  Boards boards = 0;

 private:
  static constexpr Boards kBetweenLooks = 1024;

  [[gnu::noinline]] void look() {
    throw_if_stopped();
    if (boards >= most_ || (may_go_on_ && !may_go_on_(boards))) throw Spent();
    next_look_ = std::min(most_, boards + kBetweenLooks);
  }

  Boards most_;
  const std::function<bool(Boards)>& may_go_on_;
  Boards next_look_;
};

}  // namespace roundrobin::othello
