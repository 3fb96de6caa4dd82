#pragma once

#include <string_view>

namespace roundrobin {

/// The version of the files in a result folder.
inline constexpr int kFormat = 1;

std::string_view program_version();

}  // namespace roundrobin
