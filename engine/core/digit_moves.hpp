#pragma once

// For games whose moves are the digits 1 to 9, so that a transcript is written `4453`.

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "engine/core/options.hpp"

namespace roundrobin {

/// The moves of a line as people write it: joined, or with spaces or commas between them.
std::vector<std::string> digit_words(std::string_view line);

/// A line such as `4453 -2` without its last number. Any other stays whole.
std::string_view without_score(const Options& rules, std::string_view line);

/// The notation that BoardGame asks for. A move is its digit less one.
template <class Move>
  requires std::is_enum_v<Move>
struct DigitNotation {
  static std::string move_text(Move move) {
    return {static_cast<char>('1' + static_cast<int>(move))};
  }
  static std::size_t move_length(std::string_view /*transcript*/) { return 1; }
  static std::vector<std::string> words_of(std::string_view line) { return digit_words(line); }
};

/// The moves whose bits are set, as a list from the lowest up.
template <class Move>
  requires std::is_enum_v<Move>
class MoveSet {
 public:
  constexpr explicit MoveSet(unsigned bits) : rest_(bits) {}

  [[nodiscard]] constexpr MoveSet begin() const { return *this; }
  [[nodiscard]] static constexpr MoveSet end() { return MoveSet(0); }
  constexpr Move operator*() const { return static_cast<Move>(std::countr_zero(rest_)); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const MoveSet&) const = default;

  [[nodiscard]] constexpr std::size_t size() const {
    return static_cast<std::size_t>(std::popcount(rest_));
  }
  constexpr Move operator[](std::size_t index) const {
    MoveSet rest = *this;
    for (; index > 0; --index) ++rest;
    return *rest;
  }

 private:
  unsigned rest_;
};

}  // namespace roundrobin
