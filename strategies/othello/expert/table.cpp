#include "strategies/othello/expert/table.hpp"

#include <fmt/format.h>
#include <sys/mman.h>

#include <algorithm>

namespace roundrobin::othello {
namespace {

/// Pages from the system, which are zero and cost nothing until they are touched.
class Pages {
 public:
  Pages() = default;
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;
  ~Pages() { release(); }

  std::span<Table::Bucket> first(std::size_t buckets) {
    if (buckets <= held_.size()) return held_.first(buckets);
    release();
    const std::size_t bytes = buckets * sizeof(Table::Bucket);
    void* const start =
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
      throw RunFailure(fmt::format("there is no memory for a table of {} MB", bytes >> 20));
#ifdef MADV_HUGEPAGE
    madvise(start, bytes, MADV_HUGEPAGE);
#endif
    return held_ = {static_cast<Table::Bucket*>(start), buckets};
  }

 private:
  void release() {
    if (!held_.empty()) munmap(held_.data(), held_.size_bytes());
    held_ = {};
  }

  std::span<Table::Bucket> held_;
};

}  // namespace

Tables::Tables(Megabytes size, int bits) {
  thread_local Pages pages;
  thread_local std::uint64_t searches = 0;
  const std::span<Table::Bucket> buckets = pages.first(
      std::min((size << 20) / sizeof(Table::Bucket), std::size_t{1} << std::clamp(bits, 8, 32)));
  ++searches;
  midgame = Table(buckets.first(buckets.size() / 4), searches);
  endgame = Table(buckets.subspan(buckets.size() / 4), searches);
}

}  // namespace roundrobin::othello
