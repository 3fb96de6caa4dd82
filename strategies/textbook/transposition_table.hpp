#pragma once

#include <span>

#include "engine/core/position_key.hpp"
#include "strategies/core/solution.hpp"
#include "strategies/textbook/search.hpp"

namespace roundrobin::textbook {

/// Different orders of moves often reach the same position: a *transposition*. This table remembers
/// what a search found there, so that the next visit may cost nothing. Alpha-beta mostly finds
/// bounds, so it keeps a lower and an upper one.
///
/// A position has one place in the table, chosen by its key, and the newest entry takes the place.
/// Forgetting only costs time.
class TranspositionTable {
 public:
  /// A move's place in the natural order.
  using MoveIndex = std::uint32_t;

  struct Entry {
    /// Returns the answer to a search with this depth and window, if the entry holds it. A deeper
    /// search's value would be a better guess, but it is not the minimax value at this depth.
    [[nodiscard]] std::optional<Score> answer(Depth wanted, Score alpha, Score beta) const {
      if (depth != wanted) return std::nullopt;
      if (lower >= beta || lower == upper) return lower;
      if (upper <= alpha) return upper;
      return std::nullopt;
    }

    PositionKey signature;
    Score lower;
    Score upper;
    /// The move to try first next time, at any depth.
    MoveIndex best;
    std::int16_t depth;
    bool has_best;
    /// Whether the bounds rest on an evaluation, rather than on finished games alone.
    bool is_guess;
  };

  /// It starts empty. It borrows the thread's memory, so a thread can use only one at a time.
  explicit TranspositionTable(Megabytes size);

  /// Null if the position is not in the table.
  [[nodiscard]] const Entry* find(PositionKey key) const {
    const Entry& entry = place_of(key);
    return entry.signature == (key ^ salt_) ? &entry : nullptr;
  }

  /// Notes the value that a search returned for this window.
  Entry& store(PositionKey key, Depth depth, Window window, Score value, MoveIndex best) {
    Entry& entry = place_of(key);
    const bool is_known = find(key) != nullptr;
    if (!is_known || entry.depth != depth)
      entry = {.signature = key ^ salt_,
               .lower = std::numeric_limits<Score>::min(),
               .upper = std::numeric_limits<Score>::max(),
               .best = entry.best,
               .depth = static_cast<std::int16_t>(depth),
               .has_best = is_known && entry.has_best,
               .is_guess = false};
    if (value < window.beta) entry.upper = value;
    if (value > window.alpha) {  // otherwise every move fell short, and none stands out
      entry.lower = value;
      entry.best = best;
      entry.has_best = true;
    }
    return entry;
  }

 private:
  [[nodiscard]] Entry& place_of(PositionKey key) const {
    return entries_[((key >> 32) * entries_.size()) >> 32];
  }

  std::span<Entry> entries_;
  /// Each table has another, which makes the entries of earlier ones unreadable without clearing.
  PositionKey salt_;
};

}  // namespace roundrobin::textbook
