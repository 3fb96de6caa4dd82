#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "tournament/format/document.hpp"
#include "tournament/results/timing.hpp"

namespace roundrobin {

struct Illustration {
  /// The stem of its file.
  std::string key;
  std::string caption;
  /// Empty if there was nothing to draw.
  std::string svg;
};

/// Text to show as it is, such as a program's output.
struct Listing {
  std::string title;
  std::string text;
};

/// All that `report` has to say, in no format yet. Empty tables and figures are left out.
struct WriteUp {
  std::string title{};
  std::vector<std::string> findings{};
  /// The first is the main one.
  std::vector<Table> tables{};
  /// How to read the main table.
  std::vector<std::string> legends{};
  std::vector<Illustration> figures{};
  /// The command, the seed and so on.
  std::vector<std::pair<std::string, std::string>> origin{};
  /// HTML for exploring the games, which replaces the cross-table on the page.
  std::string explorer{};
  std::vector<Listing> listings{};

  void add_origin(const std::vector<Segment>& segments);
};

/// summary.md.
Document one_page(const WriteUp& write_up);

/// Writes the page, the summary, and each table and figure, and returns their names. Throws
/// RunFailure.
std::set<std::string> publish(const WriteUp& write_up, const std::filesystem::path& folder);

}  // namespace roundrobin
