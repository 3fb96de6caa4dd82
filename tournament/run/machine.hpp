#pragma once

#include <string>

namespace roundrobin {

/// The cores that this process may use, after any limit set by a scheduler or a container.
unsigned usable_cores();

/// The processor's model, or "unknown".
std::string processor_name();

}  // namespace roundrobin
