#pragma once

#include <cstddef>

namespace roundrobin {

/// Memory from the system, which is zero and costs nothing until it is touched.
class Pages {
 public:
  Pages() = default;
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;
  ~Pages() { release(); }

  /// Growing loses the contents. Throws RunFailure.
  void* at_least(std::size_t bytes);

 private:
  void release();

  void* start_ = nullptr;
  std::size_t bytes_ = 0;
};

}  // namespace roundrobin
