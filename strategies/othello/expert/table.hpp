#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/platform/pages.hpp"
#include "strategies/othello/expert/think.hpp"

namespace roundrobin::othello {

/// Its high bits are mixed best.
constexpr std::uint64_t hash_of(Position position) {
  const std::uint64_t hash =
      (position.own * 0x9e3779b97f4a7c15) ^ __builtin_bswap64(position.other * 0xbf58476d1ce4e5b9);
  return (hash ^ (hash >> 32)) * 0x94d049bb133111eb;
}

/// A transposition table: what one search has learnt of positions that it may meet again.
class TranspositionTable {
 public:
  struct Entry {
    Position position;
    /// Entries of other searches count as empty, so nothing is ever cleared.
    std::uint64_t search;
    std::int16_t lower;
    std::int16_t upper;
    std::int16_t depth;
    Square move;
  };
  /// One cache line, with the deeper entry first.
  struct alignas(64) Bucket : std::array<Entry, 2> {};

  static constexpr Score kUnbounded = 30'000;

  TranspositionTable() = default;
  TranspositionTable(std::span<Bucket> buckets, std::uint64_t search)
      : buckets_(buckets), search_(search) {}

  /// In a table that is kept between moves, positions that the game has left behind give way first.
  void move_on_to(Position root) { taken_ = root.own | root.other; }

  void prefetch(Position position) const { __builtin_prefetch(&bucket_of(position)); }

  [[nodiscard]] const Entry* find(Position position) const {
    for (const Entry& entry : bucket_of(position)) {
      if (holds(entry, position)) return &entry;
    }
    return nullptr;
  }

  /// Notes that a search with the window (alpha, beta) found this value.
  void store(Position position, Depth depth, Score alpha, Score beta, Score value, Square move) {
    Entry& entry = place_for(position, depth);
    if (holds(entry, position) && entry.depth > depth) return;
    if (!holds(entry, position) || entry.depth != depth) {
      entry = {.position = position,
               .search = search_,
               .lower = -kUnbounded,
               .upper = kUnbounded,
               .depth = static_cast<std::int16_t>(depth),
               .move = move};
    }
    if (value < beta) entry.upper = static_cast<std::int16_t>(value);
    if (value <= alpha) return;
    entry.lower = static_cast<std::int16_t>(value);
    entry.move = move;
  }

 private:
  [[nodiscard]] Bucket& bucket_of(Position position) const {
    return buckets_[((hash_of(position) >> 32) * buckets_.size()) >> 32];
  }

  [[nodiscard]] bool holds(const Entry& entry, Position position) const {
    return ((entry.position.own ^ position.own) | (entry.position.other ^ position.other) |
            (entry.search ^ search_)) == 0;
  }

  [[nodiscard]] bool is_live(const Entry& entry) const {
    return entry.search == search_ && (taken_ & ~(entry.position.own | entry.position.other)) == 0;
  }

  Entry& place_for(Position position, Depth depth) {
    Bucket& bucket = bucket_of(position);
    if (holds(bucket[0], position)) return bucket[0];
    if (holds(bucket[1], position) || (is_live(bucket[0]) && bucket[0].depth > depth))
      return bucket[1];
    bucket[1] = bucket[0];
    return bucket[0];
  }

  std::span<Bucket> buckets_;
  std::uint64_t search_ = 0;
  Bitboard taken_ = 0;
};

/// At most `size`, and at most 2 to the `bits` of them. Throws RunFailure.
std::span<TranspositionTable::Bucket> buckets_in(Pages& pages, Megabytes size, int bits);

/// Empty tables for one search, in memory that the thread keeps from one search to the next.
struct TranspositionTables {
  TranspositionTables(Megabytes size, int bits);

  TranspositionTable midgame;
  TranspositionTable endgame;
};

}  // namespace roundrobin::othello
