#pragma once

#include <array>
#include <cstdint>

#include "engine/core/digit_moves.hpp"
#include "engine/core/position_key.hpp"
#include "engine/core/searchable.hpp"

namespace roundrobin::kalah {

/// Counted from 0 at the mover's left.
enum class Pit : std::uint8_t {};

inline constexpr int kMostPits = 9;
/// So that all the seeds of a game fit one byte.
inline constexpr int kMostSeeds = 14;

/// One side's pits, a byte each, so that a single addition sows them all.
__extension__ using Row = unsigned __int128;

/// What emptying one pit of so many seeds adds to the board.
struct Sowing {
  /// With the emptying taken off.
  Row own = 0;
  Row other = 0;
  /// The mover's pit that gets the last seed, and the one opposite: all ones, or else nothing.
  Row last = 0;
  Row opposite = 0;
  /// A single seed in the first of those, and how far the second is shifted.
  Row lone_seed = 1;
  std::uint8_t opposite_bits = 0;
  std::uint8_t stored = 0;
  bool ends_in_store = false;
};

enum class Capture : std::uint8_t { Occupied, Always };

/// What follows from the rules.
struct Shape {
  Shape(int pit_count, Capture capture_rule);

  int pits;
  Capture capture;
  /// By the seeds, and then the pit.
  std::vector<std::array<Sowing, kMostPits>> sowings;
};

/// A position of Kalah. It is Searchable.
class Board : public DigitNotation<Pit> {
 public:
  using Move = Pit;
  static constexpr std::string_view kName = "kalah";
  static constexpr std::string_view kHelp = "seeds sown round pits, for two seats";
  static constexpr std::string_view kEvaluation = "store";

  static std::vector<Option> rules();
  explicit Board(const Options& rules);

  [[nodiscard, gnu::always_inline]] MoveSet<Pit> moves() const {
    // Sets the top bit of each byte that is not zero, and gathers those bits.
    constexpr std::uint64_t kLowBits = 0x7f7f7f7f7f7f7f7f;
    const auto eight = static_cast<std::uint64_t>(own_);
    const std::uint64_t tops = (((eight & kLowBits) + kLowBits) | eight) & ~kLowBits;
    const auto gathered = static_cast<unsigned>((tops * 0x0002040810204081) >> 56);
    return MoveSet<Pit>(gathered | (unsigned{(own_ >> 64) != 0} << 8));
  }

  [[nodiscard, gnu::always_inline]] Board after(Pit move) const {
    const Sowing& sowing = sowing_of(move);
    Board next = *this;
    next.own_ += sowing.own;
    next.other_ += sowing.other;
    next.own_store_ += sowing.stored;
    if (captures(sowing, next.own_, next.other_)) {
      next.own_store_ += 1 + static_cast<std::uint8_t>(next.other_ >> sowing.opposite_bits);
      next.own_ &= ~sowing.last;
      next.other_ &= ~sowing.opposite;
    }
    if (next.own_ == 0 || next.other_ == 0) [[unlikely]] {
      next.own_store_ += seeds_in(std::exchange(next.own_, 0));
      next.other_store_ += seeds_in(std::exchange(next.other_, 0));
    }
    if (!sowing.ends_in_store) {
      std::swap(next.own_, next.other_);
      std::swap(next.own_store_, next.other_store_);
      next.mover_ = 1 - mover_;
    }
    return next;
  }

  [[nodiscard]] Seat to_move() const { return mover_; }
  [[nodiscard]] TwoScores scores() const {
    return mover_ == 0 ? TwoScores{own_store_, other_store_} : TwoScores{other_store_, own_store_};
  }

  /// The store of the seat to move, less the other's.
  [[nodiscard]] Score evaluate() const { return own_store_ - other_store_; }
  /// First the moves that give another, then the captures, and each kind from the store backwards.
  [[nodiscard]] Score priority(Pit move) const {
    const Sowing& sowing = sowing_of(move);
    const bool is_capture = captures(sowing, own_ + sowing.own, other_ + sowing.other);
    return (((2 * Score{sowing.ends_in_store}) + Score{is_capture}) * kMostPits) +
           static_cast<Score>(move);
  }
  [[nodiscard]] PositionKey key() const {
    // The ninth pits, and what the pits leave open.
    const Row rest = (own_ >> 64) | (other_ >> 64 << 8) | (Row{mover_} << 16) |
                     (static_cast<Row>(own_store_) << 24);
    return key_of(own_, other_, rest);
  }

  /// The seeds in the pits.
  [[nodiscard]] int remaining() const { return seeds_in(own_ + other_); }
  /// The same pits with empty stores, and seat 0 to move. The best moves are the same.
  [[nodiscard]] Board without_banked() const {
    Board bare = *this;
    bare.own_store_ = bare.other_store_ = 0;
    bare.mover_ = 0;
    return bare;
  }

  /// Each seat's pits from the first, and then its store, with `/` before those of seat 1.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string draw(Colour colour) const;

 private:
  static int seeds_in(Row row) {
    const std::uint64_t sums = static_cast<std::uint64_t>(row) * 0x0101010101010101;
    return static_cast<int>((sums >> 56) + static_cast<std::uint64_t>(row >> 64));
  }

  [[nodiscard, gnu::always_inline]] const Sowing& sowing_of(Pit move) const {
    const auto pit = static_cast<std::size_t>(move);
    return shape_->sowings[static_cast<std::uint8_t>(own_ >> (8 * pit))][pit];
  }

  /// Given the pits just after the sowing.
  [[nodiscard, gnu::always_inline]] bool captures(const Sowing& sowing, Row own, Row other) const {
    const bool was_empty = (own & sowing.last) == sowing.lone_seed;
    return was_empty && (shape_->capture == Capture::Always || (other & sowing.opposite) != 0);
  }

  /// The pits of a seat, and then its store.
  [[nodiscard]] std::vector<int> seeds_of(Seat seat) const;

  /// Of the seat to move, and of the other.
  Row own_ = 0;
  Row other_ = 0;
  Score own_store_ = 0;
  Score other_store_ = 0;
  Seat mover_ = 0;
  const Shape* shape_;
};

}  // namespace roundrobin::kalah
