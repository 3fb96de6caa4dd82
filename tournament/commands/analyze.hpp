#pragma once

#include <filesystem>
#include <memory>

#include "tournament/commands/show.hpp"
#include "tournament/settings/config.hpp"
#include "tournament/settings/settings.hpp"

namespace roundrobin {

inline constexpr std::size_t kMostPositions = 1'000'000;

/// Throws InputError past kMostPositions.
void check_position_count(std::size_t positions);

/// All the positions of a file, checked before any is used. Adds to the warnings. Throws
/// InputError.
std::unique_ptr<Positions> read_positions(Config& config, const std::filesystem::path& path,
                                          std::optional<Count> plies);

/// Each position has a random stream of its own.
Random position_stream(const Config& config, std::size_t index);

/// The one player's decision on each position, one JSON line each, in order. False if it failed on
/// any.
bool analyze(const Config& config, const Positions& positions, const Sink& sink);

}  // namespace roundrobin
