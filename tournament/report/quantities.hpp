#pragma once

// The axes that several figures share.

#include "tournament/figure/axis.hpp"

namespace roundrobin {

inline Quantity depth_axis() { return {"depth", "depth", Quantity::Scale::Whole, false}; }
inline Quantity boards_axis() { return {"boards_a_move", "boards per move", Quantity::Scale::Log}; }
inline Quantity time_axis() {
  return {"seconds_a_move", "time per move", Quantity::Scale::LogSeconds};
}

}  // namespace roundrobin
