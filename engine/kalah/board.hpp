#pragma once

#include <array>
#include <bit>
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
using Row = std::uint8_t __attribute__((vector_size(16)));
/// A place in a row that never holds a seed.
inline constexpr std::uint8_t kNoPit = kMostPits;

/// What emptying one pit of so many seeds adds to the board.
struct Sowing {
  /// With the emptying taken off.
  Row own{};
  Row other{};
  /// All ones, but for the mover's pit that gets the last seed, and the one opposite.
  Row but_last = ~Row{};
  Row but_opposite = ~Row{};
  /// Those two pits, if it gets it.
  std::uint8_t last = kNoPit;
  std::uint8_t opposite = kNoPit;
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
    const auto [eight, ninth] = halves_of(own_);
    const std::uint64_t tops = (((eight & kLowBits) + kLowBits) | eight) & ~kLowBits;
    const auto gathered = static_cast<unsigned>((tops * 0x0002040810204081) >> 56);
    return MoveSet<Pit>(gathered | (unsigned{ninth != 0} << 8));
  }

  [[nodiscard, gnu::always_inline]] Board after(Pit move) const {
    const Sowing& sowing = sowing_of(move);
    Row own = own_ + sowing.own;
    Row other = other_ + sowing.other;
    Score own_store = own_store_ + sowing.stored;
    Score other_store = other_store_;
    if (captures(sowing, own, other)) {
      own_store += 1 + other[sowing.opposite];
      own &= sowing.but_last;
      other &= sowing.but_opposite;
    }
    if (is_empty(own) || is_empty(other)) [[unlikely]] {
      own_store += seeds_in(std::exchange(own, Row{}));
      other_store += seeds_in(std::exchange(other, Row{}));
    }
    // Each member is written once: to swap two that were just written stalls the processor.
    if (sowing.ends_in_store) return {own, other, own_store, other_store, mover_, shape_};
    return {other, own, other_store, own_store, 1 - mover_, shape_};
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
    const auto [own, own_ninth] = halves_of(own_);
    const auto [other, other_ninth] = halves_of(other_);
    // What the pits leave open shares a word with the ninth pits.
    const auto store = static_cast<std::uint64_t>(own_store_);
    return key_of(own, other, own_ninth | (other_ninth << 8) | (mover_ << 16) | (store << 24));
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

  /// The pits of a seat, and then its store.
  [[nodiscard]] std::vector<int> seeds_of(Seat seat) const;

  /// Each seat's pits from the first, and then its store, with `/` before those of seat 1.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string draw(Colour colour) const;

 private:
  Board(Row mine, Row theirs, Score my_store, Score their_store, Seat mover, const Shape* shape)
      : own_(mine),
        other_(theirs),
        own_store_(my_store),
        other_store_(their_store),
        mover_(mover),
        shape_(shape) {}

  /// The first eight pits, from the lowest byte up, and the ninth.
  static std::array<std::uint64_t, 2> halves_of(Row row) {
    static_assert(std::endian::native == std::endian::little);
    return std::bit_cast<std::array<std::uint64_t, 2>>(row);
  }

  static bool is_empty(Row row) {
    const auto [eight, ninth] = halves_of(row);
    return (eight | ninth) == 0;
  }

  static int seeds_in(Row row) {
    const auto [eight, ninth] = halves_of(row);
    return static_cast<int>(((eight * 0x0101010101010101) >> 56) + ninth);
  }

  [[nodiscard, gnu::always_inline]] const Sowing& sowing_of(Pit move) const {
    const auto pit = static_cast<std::size_t>(move);
    return shape_->sowings[own_[pit]][pit];
  }

  /// Given the pits just after the sowing.
  [[nodiscard, gnu::always_inline]] bool captures(const Sowing& sowing, Row own, Row other) const {
    const bool was_empty = own[sowing.last] == 1;
    return was_empty && (shape_->capture == Capture::Always || other[sowing.opposite] != 0);
  }

  /// Of the seat to move, and of the other.
  Row own_{};
  Row other_{};
  Score own_store_ = 0;
  Score other_store_ = 0;
  Seat mover_ = 0;
  const Shape* shape_;
};

}  // namespace roundrobin::kalah
