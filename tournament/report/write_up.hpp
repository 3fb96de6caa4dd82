#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "tournament/figure/plot.hpp"
#include "tournament/format/document.hpp"
#include "tournament/report/game_sample.hpp"
#include "tournament/results/timing.hpp"

namespace roundrobin {

struct Illustration {
  /// The stem of its files.
  std::string key;
  std::string caption;
  Plot plot;

  /// With a word on the intervals, if it has any.
  [[nodiscard]] std::string full_caption() const;
};

/// A part of the page.
struct Section {
  std::string id;
  std::string title;
  std::string html;
};

/// People see the table with this key in place of the findings' sentences.
inline constexpr std::string_view kFindingsKey = "findings";

/// Text to show as it is, such as a program's output.
struct Listing {
  std::string title;
  std::string text;
};

/// All that `report` has to say, in no format yet. Empty tables and figures are left out.
struct WriteUp {
  std::string title{};
  /// What was done, for a reader who was not there.
  std::string method{};
  std::vector<std::string> findings{};
  /// The first is the main one.
  std::vector<Table> tables{};
  /// How to read the main table.
  std::vector<std::string> legends{};
  std::vector<Illustration> figures{};
  /// The command, the seed and so on.
  std::vector<std::pair<std::string, std::string>> origin{};
  /// What leads to the games on the page, where it replaces the cross-table.
  std::vector<Section> sections{};
  GameSample sample{};
  std::vector<Listing> listings{};

  void add_origin(const std::vector<Segment>& segments);

  /// Null if there is none.
  [[nodiscard]] const Table* findings_table() const;
};

/// By the key of a table: the columns for its LaTeX, in place of those that fit.
using ChosenColumns = std::map<std::string, std::vector<std::string>>;

/// summary.md.
Document one_page(const WriteUp& write_up);

/// The same with every table in full.
Document all_tables(const WriteUp& write_up);

/// Writes the page, the paper, the summary, and each table and figure, and returns their names.
/// Throws InputError before writing anything, and RunFailure.
std::set<std::string> publish(const WriteUp& write_up, const std::filesystem::path& folder,
                              const ChosenColumns& columns = {});

}  // namespace roundrobin
