#pragma once

// Which of the files beside a program are its code and data. docs/long-runs.md gives the rule.

#include <filesystem>
#include <set>

#include "strategies/core/turn.hpp"
#include "strategies/external/command.hpp"

namespace roundrobin {

inline constexpr std::size_t kMostNearbyFiles = 1000;
inline constexpr std::uintmax_t kMostNearbyBytes = std::uintmax_t{1} << 30;

struct NearbyFiles {
  std::set<std::filesystem::path> files{};
  /// False if there were more than the limits allow.
  bool are_all = true;
};

/// By its extension.
bool is_source_or_library(const std::filesystem::path& file);

/// The folder of the first file that a command names, or that file if it is a folder; empty if
/// all are the system's or an interpreter's.
std::filesystem::path home_of(const CommandLine& command);

/// Without the files that the command names. The limits tell of rivals' files and of results.
NearbyFiles files_beside(const CommandLine& command, const Limits& limits);

}  // namespace roundrobin
