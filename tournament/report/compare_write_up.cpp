#include "tournament/report/compare_write_up.hpp"

#include <fmt/format.h>

#include "tournament/format/cells.hpp"
#include "tournament/report/compare_report.hpp"
#include "tournament/report/compare_savings.hpp"

namespace roundrobin {

WriteUp write_up(const Measurements& measured) {
  const std::string positions = counted(measured.positions.size(), "position");
  WriteUp made{.title = fmt::format("{}: {} on {}", measured.game,
                                    counted(measured.players.size(), "player"), positions),
               .method = fmt::format("Each player chose a move in the same {}.", positions),
               .findings = compare_findings(measured),
               .tables = {compare_players_table(measured),
                          named(compare_findings_table(measured), std::string(kFindingsKey)),
                          compare_depths_table(measured), compare_ties_table(measured)},
               .legends = compare_legends(measured),
               .figures = compare_figures(measured)};
  for (Table& table : savings_tables(measured)) made.tables.push_back(std::move(table));
  made.add_origin({measured.segment});
  made.origin.emplace_back("Seed", std::to_string(measured.seed));
  if (!measured.rules.empty()) made.origin.emplace_back("Rules", measured.rules);
  return made;
}

}  // namespace roundrobin
