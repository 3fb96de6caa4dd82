#pragma once

#include <filesystem>
#include <memory>

#include "tournament/jobs/show.hpp"
#include "tournament/run/config.hpp"

namespace roundrobin {

inline constexpr std::size_t kMostPositions = 1'000'000;

/// All the positions of a file, checked before any is used. Throws InputError.
std::unique_ptr<Positions> read_positions(const Config& config, const std::filesystem::path& file);

/// Each position has a random stream of its own.
Random position_stream(const Config& config, std::size_t index);

/// The one player's decision on each position, one JSON line each, in order. False if it failed on
/// any.
bool analyze(const Config& config, const Positions& positions, unsigned threads, const Sink& sink);

}  // namespace roundrobin
