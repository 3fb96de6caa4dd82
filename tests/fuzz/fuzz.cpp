// The libFuzzer program. FUZZ_TARGET names the parser, and FUZZ_SEEDS a folder to write its seeds
// to.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>

#include "engine/core/error.hpp"
#include "tests/fuzz/targets.hpp"

namespace {

roundrobin::FuzzTarget chosen_target() {
  const char* const name = std::getenv("FUZZ_TARGET");
  for (const roundrobin::FuzzTarget& target : roundrobin::fuzz_targets()) {
    if (name != nullptr && target.name == name) return target;
  }
  throw std::runtime_error("FUZZ_TARGET names no target");
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* const folder = std::getenv("FUZZ_SEEDS");
  int number = 0;
  for (const std::string& seed : chosen_target().seeds) {
    if (folder != nullptr) std::ofstream(folder + ("/seed" + std::to_string(++number))) << seed;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const roundrobin::FuzzTarget target = chosen_target();
  try {
    target.read({reinterpret_cast<const char*>(data), size});
  } catch (const roundrobin::InputError&) {
    return 0;
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)
