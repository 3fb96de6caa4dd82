#pragma once

#include <string_view>

namespace roundrobin {

/// The version of the files in a result folder.
inline constexpr int kFormat = 1;
/// Only a manifest that needs it has this one.
inline constexpr int kNewestFormat = 2;

std::string_view program_version();

}  // namespace roundrobin
