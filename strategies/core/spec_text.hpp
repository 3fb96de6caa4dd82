#pragma once

// What the text of a spec says by itself, in a build that may not have its strategy.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace roundrobin {

/// Where `OPTION=` begins, for an option that takes the rest of a spec; the end, if it has none.
std::size_t start_of_rest(std::string_view spec, std::string_view option = "cmd");

/// The `cmd` of an outside program.
std::optional<std::string> command_in(std::string_view spec);

/// The value of an option before any `cmd`, as a part of the spec. Empty, at its end, if it has
/// none.
std::string_view value_in(std::string_view spec, std::string_view option);

/// The value of `depth=`, and the spec without it.
std::pair<std::optional<std::uint64_t>, std::string> split_off_depth(std::string spec);

/// The same player with its ties broken in order, if this one breaks them at random.
std::optional<std::string> without_random_ties(std::string spec);

}  // namespace roundrobin
