#include "tournament/results/hashes.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>

namespace roundrobin {

static_assert(std::endian::native == std::endian::little, "signatures assume this byte order");

Hash hash_of(std::string_view text, Hash seed) {
  return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

Hash hash_of(std::initializer_list<std::uint64_t> numbers, Hash seed) {
  return XXH3_64bits_withSeed(numbers.begin(), numbers.size() * sizeof(std::uint64_t), seed);
}

}  // namespace roundrobin
