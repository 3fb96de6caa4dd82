#pragma once

#include <functional>
#include <optional>

#include "tournament/format/document.hpp"
#include "tournament/report/disguise.hpp"
#include "tournament/report/write_up.hpp"
#include "tournament/stats/sample.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

struct ReportPlan {
  Folder folder;
  /// Judges the moves with at most this much of the game remaining, as typed.
  std::optional<std::string> accuracy;
  bool judges_whole_game = false;
  unsigned threads = 1;
  std::function<void(Count done, Count total)> show_progress;
  std::function<void(const std::vector<std::string>&)> warn;
  Audience audience{};
  /// By default, the folder's own report/.
  std::optional<std::filesystem::path> out{};
  ChosenColumns columns{};

  [[nodiscard]] bool judges() const { return accuracy || judges_whole_game; }
  [[nodiscard]] std::filesystem::path destination() const { return out.value_or(folder.report()); }
};

/// All that the report would say. Throws InputError.
WriteUp write_up_folder(const ReportPlan& plan);

/// Writes the folder's report, and returns its gist. Throws InputError before writing anything,
/// and RunFailure.
Document write_report(const ReportPlan& plan, bool with_all_tables = false);

}  // namespace roundrobin
