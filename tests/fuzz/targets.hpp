#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace roundrobin {

/// One hand-written parser. It may throw InputError; anything else is a finding.
struct FuzzTarget {
  std::string name;
  void (*read)(std::string_view bytes);
  /// Good inputs to start from.
  std::vector<std::string> seeds;
};

std::vector<FuzzTarget> fuzz_targets();

}  // namespace roundrobin
