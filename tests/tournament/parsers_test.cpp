#include <gtest/gtest.h>

#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "tests/fuzz/targets.hpp"

namespace roundrobin {
namespace {

bool is_accepted(const FuzzTarget& target, const std::string& bytes) {
  try {
    target.read(bytes);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

TEST(Parsers, AcceptOrRefuseMangledInputAndNeverCrash) {
  Random random(1);
  for (const FuzzTarget& target : fuzz_targets()) {
    SCOPED_TRACE(target.name);
    EXPECT_TRUE(is_accepted(target, target.seeds.front()));
    int refused = 0;
    for (int trial = 0; trial < 150; ++trial) {
      std::string bytes = target.seeds[random.below(target.seeds.size())];
      const std::string piece = bytes.substr(random.below(bytes.size()), random.below(5));
      bytes.replace(random.below(bytes.size()), random.below(5), piece);
      refused += is_accepted(target, bytes) ? 0 : 1;
    }
    EXPECT_GT(refused, 0);
  }
}

}  // namespace
}  // namespace roundrobin
