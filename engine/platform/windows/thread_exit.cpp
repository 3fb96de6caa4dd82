// MinGW frees a thread's `thread_local` objects, and runs their destructors, in the order in which
// each service was first used. So the destructors are asked for before any such object exists
// (GCC's bug 83562).

#include <cxxabi.h>

namespace roundrobin {
namespace {

[[gnu::constructor(101)]] void put_destructors_first() {
  __cxxabiv1::__cxa_thread_atexit([](void* /*object*/) {}, nullptr, nullptr);
}

}  // namespace
}  // namespace roundrobin
