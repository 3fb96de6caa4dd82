#include "strategies/othello/expert/table.hpp"

#include <algorithm>

#include "engine/platform/pages.hpp"

namespace roundrobin::othello {

Tables::Tables(Megabytes size, int bits) {
  thread_local Pages pages;
  thread_local std::uint64_t searches = 0;
  const std::size_t count =
      std::min((size << 20) / sizeof(Table::Bucket), std::size_t{1} << std::clamp(bits, 8, 32));
  const std::span buckets(
      static_cast<Table::Bucket*>(pages.at_least(count * sizeof(Table::Bucket))), count);
  ++searches;
  midgame = Table(buckets.first(buckets.size() / 4), searches);
  endgame = Table(buckets.subspan(buckets.size() / 4), searches);
}

}  // namespace roundrobin::othello
