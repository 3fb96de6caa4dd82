#pragma once

#include <limits>

#include "strategies/core/time_keeper.hpp"
#include "strategies/textbook/search.hpp"

namespace roundrobin::textbook {

/// The most that one decision may cost. A budget of boards gives the same move on any machine, and
/// one of time does not.
struct Budget {
  /// Unwinds the search, wherever it is.
  struct Spent : std::exception {};

  /// Counts a board that is about to be made. Throws Spent.
  void pay_for_board(Work& work) const {
    constexpr Boards kBetweenLooks = 16;  // looking at the clock costs as much as a board
    if (work.boards == boards) throw Spent();
    if (clock != nullptr && work.boards % kBetweenLooks == 0 && !clock->has_time()) throw Spent();
    ++work.boards;
  }

  [[nodiscard]] bool is_limited() const { return boards != Budget().boards || clock != nullptr; }

  Boards boards = std::numeric_limits<Boards>::max();
  const TimeKeeper* clock = nullptr;
};

}  // namespace roundrobin::textbook
