#include "strategies/textbook/transposition_table.hpp"

#include <algorithm>

#include "engine/platform/pages.hpp"

namespace roundrobin::textbook {

TranspositionTable::TranspositionTable(Megabytes size) {
  thread_local Pages pages;
  thread_local Random salts(1);
  const std::size_t count = std::max<std::size_t>((size << 20) / sizeof(Entry), 1);
  entries_ = {static_cast<Entry*>(pages.at_least(count * sizeof(Entry))), count};
  salt_ = salts.next();
}

}  // namespace roundrobin::textbook
