#include "engine/platform/pages.hpp"

#include <fmt/format.h>
#include <sys/mman.h>

#include "engine/core/error.hpp"

namespace roundrobin {

void* Pages::at_least(std::size_t bytes) {
  if (bytes <= bytes_) return start_;
  release();
  start_ = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start_ == MAP_FAILED)
    throw RunFailure(fmt::format("there is no memory for a table of {} MB", bytes >> 20));
#ifdef MADV_HUGEPAGE
  madvise(start_, bytes, MADV_HUGEPAGE);
#endif
  bytes_ = bytes;
  return start_;
}

void Pages::release() {
  if (bytes_ > 0) munmap(start_, bytes_);
  bytes_ = 0;
}

}  // namespace roundrobin
