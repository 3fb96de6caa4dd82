#pragma once

#include <string>

#include "tournament/report/write_up.hpp"

namespace roundrobin {

/// index.html: one file that asks the network for nothing.
std::string page_text(const WriteUp& write_up);

}  // namespace roundrobin
