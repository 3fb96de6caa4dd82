#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "engine/core/per_path.hpp"
#include "engine/platform/pages.hpp"
#include "strategies/core/solution.hpp"

namespace roundrobin::connect4 {
ROUNDROBIN_BEGIN_PATH

/// What is known of a score. No score on one word comes near the widest bounds.
struct Bounds {
  static constexpr Score kWidest = 31;
  Score lower = -kWidest;
  Score upper = kWidest;
};

/// A transposition table that starts at 32 KB and doubles as it fills, so that a short search
/// clears little and stays in the processor's cache. An entry is one word: a key's hash, whose low
/// bits, which the entry's place already tells, give way to the bounds.
class BoundsTable {
 public:
  using Key = std::uint64_t;

  /// Even with no megabytes it has its first 32 KB.
  BoundsTable(Pages& pages, Megabytes most)
      : largest_(most == 0 ? kSmallest : std::bit_floor(most) * ((1U << 20) / sizeof(Entry))),
        entries_(static_cast<Entry*>(pages.at_least(largest_ * sizeof(Entry)))) {
    std::memset(entries_, 0, size_ * sizeof(Entry));
  }

  void prefetch(Key key) const { __builtin_prefetch(&place(hash(key))); }

  [[nodiscard]] Bounds find(Key key) const {
    const Entry rest = place(hash(key)) ^ (hash(key) & -kSmallest);
    const auto packed = static_cast<Score>(rest < kSmallest ? rest : 0);
    return {(packed >> kBoundBits) - Bounds::kWidest,
            Bounds::kWidest - (packed & ((1 << kBoundBits) - 1))};
  }

  void store(Key key, Bounds bounds) {
    if (++stores_ > size_ / 4 && size_ < largest_) grow();
    const Score packed =
        ((bounds.lower + Bounds::kWidest) << kBoundBits) | (Bounds::kWidest - bounds.upper);
    place(hash(key)) = (hash(key) & -kSmallest) | static_cast<Entry>(packed);
  }

 private:
  using Entry = std::uint64_t;
  static constexpr int kBoundBits = 6;
  static constexpr Entry kSmallest = 1 << (2 * kBoundBits);

  /// Both steps can be undone, so no two keys share a hash. The swap brings the mixed bits down.
  static Entry hash(Key key) { return __builtin_bswap64(key * 0x9e3779b97f4a7c15); }

  [[nodiscard]] Entry& place(Entry hashed) const { return entries_[hashed & (size_ - 1)]; }

  /// Of an entry's two copies, the one in the wrong half matches no key that looks there.
  void grow() {
    std::memcpy(entries_ + size_, entries_, size_ * sizeof(Entry));
    size_ *= 2;
  }

  std::size_t largest_;
  Entry* entries_;
  std::size_t size_ = kSmallest;
  std::size_t stores_ = 0;
};

ROUNDROBIN_END_PATH
}  // namespace roundrobin::connect4
