#include "engine/platform/pages.hpp"

#include <fmt/format.h>

#include "engine/core/error.hpp"
#include "engine/platform/windows/win32.hpp"

namespace roundrobin {

void* Pages::at_least(std::size_t bytes) {
  if (bytes <= bytes_) return start_;
  release();
  start_ = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (start_ == nullptr)
    throw RunFailure(fmt::format("there is no memory for a table of {} MB", bytes >> 20));
  bytes_ = bytes;
  return start_;
}

void Pages::release() {
  if (bytes_ > 0) VirtualFree(start_, 0, MEM_RELEASE);
  bytes_ = 0;
}

}  // namespace roundrobin
