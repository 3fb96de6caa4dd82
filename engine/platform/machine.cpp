#include "engine/platform/machine.hpp"

#include <random>

namespace roundrobin {

Seed secret_seed() {
  std::random_device device;
  const Seed high = device();
  return ((high << 32) | device()) >> 11;  // 53 bits, which JSON holds exactly
}

}  // namespace roundrobin
