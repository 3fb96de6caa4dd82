#pragma once

#include <optional>
#include <string>

#include "tournament/run/config.hpp"

namespace roundrobin {

/// A hash of each file that a command names, and of the code in each folder that it names. A
/// command that names none is an installed program, which is hashed itself.
FileHashes hash_program(const std::string& command);

/// A file of this player's program that is not the same in the two configurations.
std::optional<std::string> changed_file(const std::string& player, const Config& before,
                                        const Config& now);

}  // namespace roundrobin
