#pragma once

#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// All the games between two players, seen from `a`.
struct Meeting {
  PlayerId a = 0;
  PlayerId b = 0;
  Sample sample{};
};

}  // namespace roundrobin
