#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace roundrobin {

/// Makes a file of the keeper's bytes, and calls `spawn` with its path. Both return 0 or an errno.
/// Throws RunFailure.
int spawn_keeper(std::string_view bytes, const std::function<int(const std::string&)>& spawn);

}  // namespace roundrobin
