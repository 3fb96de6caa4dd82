#pragma once

#include <array>

#include "engine/othello/kernels/moves.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

inline constexpr Bitboard kCorners = 0x8100000000000081;
inline constexpr Bitboard kXSquares = 0x0042000000004200;

/// Moves with corners counted twice: few of them for the opponent is the best cheap sign of a
/// good move, and of a small subtree.
template <Bitboards Bits>
[[gnu::always_inline]] inline auto freedom(Bits moves) {
  return count(moves) + count(moves & kCorners);
}

/// The bonus, for each child whose move is on one of these squares.
[[gnu::always_inline]] inline LaneScores if_on(const LaneChildren& batch, Bitboard squares,
                                               int bonus) {
  return (batch.squares & squares) != 0 ? LaneScores{} + bonus : 0;
}

/// All the children of a position, made side by side, to be taken from the most promising down.
class Children {
 public:
  /// `promise` scores a LaneChildren.
  template <std::invocable<const LaneChildren&> Promise>
  [[gnu::always_inline]] Children(Position parent, Bitboard moves, Promise promise)
      : size_(count(moves)) {
    for (std::size_t group = 0; moves != 0; ++group) {
      const LaneChildren batch(parent, moves);
      own_[group] = batch.children.own;
      other_[group] = batch.children.other;
      replies_[group] = batch.replies;
      squares_[group] = batch.squares;
      // The lowest bits of a key say whose it is, and give ties to the earlier square.
      const LaneScores indices = kLaneNumbers + static_cast<int>(group * kLanes);
      keys_[group] = batch.squares != 0 ? (promise(batch) * kMost) + (kMost - 1 - indices) : kTaken;
    }
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Position position(int child) const {
    return {.own = at(own_, child), .other = at(other_, child)};
  }
  [[nodiscard]] Bitboard replies(int child) const { return at(replies_, child); }
  [[nodiscard]] Square move(int child) const { return first_square(at(squares_, child)); }

  void add_promise(int child, Score more) {
    keys_[static_cast<std::size_t>(child / kLanes)] +=
        kLaneNumbers == child % kLanes ? LaneScores{} + (std::int64_t{more} * kMost) : 0;
  }

  /// The most promising one not yet taken.
  [[gnu::always_inline]] int take() {
    LaneScores best = LaneScores{} + kTaken;
    for (int first = 0; first < size_; first += kLanes) {
      const LaneScores keys = keys_[static_cast<std::size_t>(first / kLanes)];
      best = greater(best, keys < last_key_ ? keys : best);
    }
    last_key_ = highest(best);
    return kMost - 1 - (last_key_ & (kMost - 1));
  }

 private:
  static constexpr int kMost = kSquares;
  static constexpr std::int64_t kTaken = -(1 << 30);
  using Sets = std::array<Lanes, kMost / kLanes>;

  static Bitboard at(const Sets& sets, int child) {
    return reinterpret_cast<const Bitboard*>(sets.data())[child];
  }

  Sets own_;
  Sets other_;
  Sets replies_;
  Sets squares_;
  std::array<LaneScores, kMost / kLanes> keys_;
  int size_;
  Score last_key_ = 1 << 30;
};

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
