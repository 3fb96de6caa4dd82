#include "tournament/report/compare_write_up.hpp"

#include <fmt/format.h>

#include "tournament/format/cells.hpp"
#include "tournament/report/charts.hpp"
#include "tournament/report/compare_cells.hpp"
#include "tournament/report/compare_report.hpp"
#include "tournament/report/compare_savings.hpp"

namespace roundrobin {

WriteUp write_up(const Measurements& measured) {
  std::vector<Curve> boards;
  std::vector<Curve> times;
  for (const CompareRow& row : measured.depths) {
    const auto depth = static_cast<double>(row.depth.value_or(0));
    add_point(boards, row.name, {depth, mean_boards(measured.series[row.series]).value_or(0)});
    add_point(times, row.name, {depth, mean_seconds(measured.series[row.series])});
  }
  const std::string positions = counted(measured.positions.size(), "position");
  WriteUp made{
      .title = fmt::format("{}: {} on {}", measured.game,
                           counted(measured.players.size(), "player"), positions),
      .findings = compare_findings(measured),
      .tables = {compare_players_table(measured), compare_depths_table(measured),
                 compare_ties_table(measured)},
      .legends = compare_legends(measured),
      .figures = {{"boards_by_depth",
                   fmt::format("Means over the same {}. Searchers that cost the same share a line.",
                               positions),
                   line_chart("Boards against depth", {"depth"},
                              {"boards per move", Axis::Scale::Log}, boards)},
                  {"time_by_depth",
                   fmt::format("Means on one thread and the {} path.", measured.segment.code_path),
                   line_chart("Time against depth", {"depth"},
                              {"time per move", Axis::Scale::LogSeconds}, times)}}};
  for (Table& table : savings_tables(measured)) made.tables.push_back(std::move(table));
  made.add_origin({measured.segment});
  made.origin.emplace_back("Seed", std::to_string(measured.seed));
  if (!measured.rules.empty()) made.origin.emplace_back("Rules", measured.rules);
  return made;
}

}  // namespace roundrobin
