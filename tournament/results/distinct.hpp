#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace roundrobin {

using Hash = std::uint64_t;

/// A set of hashes that stops growing at a cap. Open addressing takes a quarter of the memory of
/// std::unordered_set, which is what lets the cap be generous.
class DistinctSet {
 public:
  enum class Sighting : std::uint8_t { New, Known, NotRemembered };

  explicit DistinctSet(std::size_t cap) : cap_(cap) {}

  Sighting add(Hash hash) {
    if (hash == kFree) hash = ~kFree;
    if (!is_full() && 5 * size_ >= 4 * slots_.size()) grow();
    Hash& slot = find(hash);
    if (slot == hash) return Sighting::Known;
    if (is_full()) {
      overflowed_ = true;
      return Sighting::NotRemembered;
    }
    slot = hash;
    ++size_;
    return Sighting::New;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool is_full() const { return size_ == cap_; }
  /// Whether `size` is only a lower bound on the number of distinct hashes.
  [[nodiscard]] bool overflowed() const { return overflowed_; }

 private:
  static constexpr Hash kFree = 0;

  Hash& find(Hash hash) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t index = hash & mask;
    while (slots_[index] != kFree && slots_[index] != hash) index = (index + 1) & mask;
    return slots_[index];
  }

  void grow() {
    const std::size_t capacity = slots_.empty() ? 8 : 2 * slots_.size();
    for (const Hash hash : std::exchange(slots_, std::vector<Hash>(capacity))) {
      if (hash != kFree) find(hash) = hash;
    }
  }

  std::size_t cap_;
  std::size_t size_ = 0;
  bool overflowed_ = false;
  std::vector<Hash> slots_;
};

}  // namespace roundrobin
