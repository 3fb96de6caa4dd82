#pragma once

#include <limits>

#include "strategies/core/solution.hpp"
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

  /// No more table than there is time to fill. New memory is slow to touch, and a vast table would
  /// spend the whole move on that.
  [[nodiscard]] Megabytes usable(Megabytes table) const {
    constexpr double kFilledInASecond = 200;
    if (clock == nullptr) return table;
    const double filled = std::max(1.0, kFilledInASecond * clock->allowed().count());
    return static_cast<Megabytes>(std::min(static_cast<double>(table), filled));
  }

  [[nodiscard]] bool is_limited() const { return boards != Budget().boards || clock != nullptr; }

  Boards boards = std::numeric_limits<Boards>::max();
  const TimeKeeper* clock = nullptr;
};

}  // namespace roundrobin::textbook
