#pragma once

#include <string_view>

namespace roundrobin {

// A gradebook's statuses. The last three also begin a roster's `problem`.
inline constexpr std::string_view kGraded = "graded";
inline constexpr std::string_view kInDoubt = "in doubt";
inline constexpr std::string_view kNotSubmitted = "not submitted";
inline constexpr std::string_view kDidNotBuild = "did not build";
inline constexpr std::string_view kCannotStart = "cannot start";

}  // namespace roundrobin
