#include "strategies/othello/expert/table.hpp"

#include <algorithm>

#include "engine/platform/pages.hpp"

namespace roundrobin::othello {

TranspositionTables::TranspositionTables(Megabytes size, int bits) {
  thread_local Pages pages;
  thread_local std::uint64_t searches = 0;
  const std::size_t count = std::min((size << 20) / sizeof(TranspositionTable::Bucket),
                                     std::size_t{1} << std::clamp(bits, 8, 32));
  const std::span buckets(static_cast<TranspositionTable::Bucket*>(
                              pages.at_least(count * sizeof(TranspositionTable::Bucket))),
                          count);
  ++searches;
  midgame = TranspositionTable(buckets.first(buckets.size() / 4), searches);
  endgame = TranspositionTable(buckets.subspan(buckets.size() / 4), searches);
}

}  // namespace roundrobin::othello
