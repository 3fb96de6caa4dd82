#include "strategies/othello/expert/table.hpp"

#include <algorithm>

namespace roundrobin::othello {

std::span<TranspositionTable::Bucket> buckets_in(Pages& pages, Megabytes size, int bits) {
  using Bucket = TranspositionTable::Bucket;
  const std::size_t count =
      std::min((size << 20) / sizeof(Bucket), std::size_t{1} << std::clamp(bits, 8, 32));
  return {static_cast<Bucket*>(pages.at_least(count * sizeof(Bucket))), count};
}

TranspositionTables::TranspositionTables(Megabytes size, int bits) {
  thread_local Pages pages;
  thread_local std::uint64_t searches = 0;
  const std::span buckets = buckets_in(pages, size, bits);
  ++searches;
  midgame = TranspositionTable(buckets.first(buckets.size() / 4), searches);
  endgame = TranspositionTable(buckets.subspan(buckets.size() / 4), searches);
}

}  // namespace roundrobin::othello
