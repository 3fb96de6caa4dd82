#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace roundrobin {

using Seed = std::uint64_t;

/// A SplitMix64 stream (Steele, Lea and Flood, 2014). Draws and shuffles are spelled out here
/// because the standard library's differ between implementations.
class Random {
 public:
  constexpr explicit Random(Seed seed) : state_(seed) {}

  /// An independent stream, fixed by this one's state and the key.
  [[nodiscard]] constexpr Random fork(std::uint64_t key) const {
    return Random(mix(mix(state_ + kIncrement) ^ key));
  }

  [[nodiscard]] constexpr Random fork(std::string_view key) const {
    Random stream = fork(key.size());
    for (const char letter : key) stream = stream.fork(static_cast<unsigned char>(letter));
    return stream;
  }

  constexpr std::uint64_t next() { return mix(state_ += kIncrement); }

  /// Exactly uniform over [0, bound), for a bound from 1 to 2^32 - 1 (Lemire, 2019).
  constexpr std::size_t below(std::size_t bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    while (true) {
      const std::uint64_t product = (next() >> 32) * range;
      const auto fraction = static_cast<std::uint32_t>(product);
      if (fraction >= range || fraction >= -range % range) return product >> 32;
    }
  }

  /// Uniform over [0, 1).
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <class Items>
    requires requires(Items& items) { items[items.size()]; }
  constexpr void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t kIncrement = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace roundrobin
