#pragma once

// The states and steps of the exact solver's sweep over the numbers.

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/rummikub/tiles.hpp"

namespace roundrobin::rummikub {

/// A suit's runs that reach the last number swept, by length. Two copies and two jokers make four
/// at most.
struct OpenRuns {
  static constexpr int kBits = 9;

  int ones = 0;
  int twos = 0;
  int complete = 0;

  static constexpr OpenRuns unpack(std::uint64_t bits) {
    return {.ones = static_cast<int>(bits & 7),
            .twos = static_cast<int>((bits >> 3) & 7),
            .complete = static_cast<int>((bits >> 6) & 7)};
  }
  [[nodiscard]] constexpr std::uint64_t pack() const {
    return static_cast<std::uint64_t>(ones | (twos << 3) | (complete << 6));
  }

  /// These must go on.
  [[nodiscard]] constexpr int unfinished() const { return ones + twos; }

  /// After `tiles` more. Going on with a complete run is never worse than starting another.
  [[nodiscard]] constexpr OpenRuns extended(int tiles) const {
    const int continued = std::min(tiles - unfinished(), complete);
    return {.ones = tiles - unfinished() - continued, .twos = ones, .complete = twos + continued};
  }
};

/// All that the numbers from `number` on need to know of those before.
struct SweepState {
  /// Four packed OpenRuns.
  std::uint64_t runs = 0;
  Number number = 1;
  int jokers_left = 0;
  Score points_wanted = 0;

  [[nodiscard]] OpenRuns runs_of(std::size_t suit) const {
    return OpenRuns::unpack(runs >> (OpenRuns::kBits * suit));
  }

  /// Never 0.
  [[nodiscard]] std::uint64_t key() const {
    return (runs << 16) |
           static_cast<std::uint64_t>((points_wanted << 6) | (jokers_left << 4) | number);
  }
};

/// What is known of a state.
struct Memo {
  std::uint64_t key = 0;
  /// The rack tiles that must stay on the rack: exactly, or else at least.
  std::uint8_t loss = 0;
  bool is_exact = false;
  /// The step that achieves an exact loss: which of each suit's choices, and the jokers in groups.
  std::array<std::uint8_t, kSuits> choices{};
  std::uint8_t group_jokers = 0;
};

/// Open addressing: most searches are tiny, and std::unordered_map would spend them allocating.
class MemoTable {
 public:
  /// A state that was never stored has the key 0 and no loss.
  [[nodiscard]] const Memo& operator[](std::uint64_t key) const { return slots_[place_of(key)]; }

  void store(const Memo& memo) {
    Memo& slot = slots_[place_of(memo.key)];
    if (slot.key == 0) ++size_;
    slot = memo;
    if (2 * size_ < slots_.size()) return;
    for (const Memo& old : std::exchange(slots_, std::vector<Memo>(4 * slots_.size()))) {
      if (old.key != 0) slots_[place_of(old.key)] = old;
    }
  }

 private:
  [[nodiscard]] std::size_t place_of(std::uint64_t key) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t place = ((key * 0x9e3779b97f4a7c15) >> 40) & mask;
    while (slots_[place].key != 0 && slots_[place].key != key) place = (place + 1) & mask;
    return place;
  }

  std::vector<Memo> slots_ = std::vector<Memo>(256);
  std::size_t size_ = 0;
};

}  // namespace roundrobin::rummikub
