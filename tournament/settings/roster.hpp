#pragma once

#include <filesystem>

#include "tournament/settings/settings.hpp"
#include "tournament/text/table_file.hpp"

namespace roundrobin {

struct RosterRow {
  std::string name;
  /// With every option spelled out, unless there is a problem.
  std::string spec;
  /// As seen from here; empty if it has none.
  std::filesystem::path folder{};
  std::string alias{};
  bool has_command = true;
  /// Why there is nothing to start.
  std::optional<std::string> problem{};
};

/// A table with the columns `name` and `command`, and perhaps `folder`, `adapter`, `alias` and
/// `problem`. A command is a `bot` unless it begins with a protocol, as `gtp:cmd=...` does.
struct Roster {
  /// Throws InputError.
  Roster(const std::filesystem::path& path, const std::string& game);

  std::vector<RosterRow> rows;
  WholeTable table;
  std::vector<std::string> warnings;
};

/// A row's command, folder and adapter as a spec.
std::string spec_of_row(const std::string& command, const std::string& folder,
                        const std::string& adapter);

/// Adds a roster's players. One with a problem drops out. Throws InputError.
void add_roster(const std::filesystem::path& path, Settings& settings);

}  // namespace roundrobin
