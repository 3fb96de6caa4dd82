#pragma once

#include <optional>
#include <string>

#include "tournament/results/hashes.hpp"
#include "tournament/settings/config.hpp"

namespace roundrobin {

/// Hashes each outside program's files: those that its command names, the code in each folder that
/// it names, and the code and data beside them. A command that names none is an installed program,
/// which is hashed itself. May add to the warnings.
void hash_programs(Config& config);

Hash hash_contents(const std::filesystem::path& path);

/// Of the names and the contents of all plain files below it.
Hash hash_of_folder(const std::filesystem::path& folder);

/// Also hashes any files that an earlier run of the same programs took for theirs.
void hash_files_of(const Manifest& earlier, Config& config);

/// Marks the files, other than code, that have changed since they were hashed. It is the programs
/// that write them, so they will never count as a change. Adds a warning for each, and is true if
/// there were any.
bool mark_written_files(Config& config);

/// A file that a program has in one shard, and has otherwise, or not at all, in the other.
std::optional<std::string> differing_file(const Manifest& a, const Manifest& b);

/// A file of this player's program that is not the same in the two configurations.
std::optional<std::string> changed_file(const std::string& player, const Manifest& before,
                                        const Manifest& now);

/// Throws InputError if the source of a game in Python has changed.
void check_same_game(const Manifest& before, const Config& now);

}  // namespace roundrobin
