#include "tournament/report/trials_write_up.hpp"

#include <fmt/format.h>

#include "tournament/format/cells.hpp"
#include "tournament/report/charts.hpp"
#include "tournament/report/trials_report.hpp"

namespace roundrobin {

WriteUp write_up(const Trials& trials) {
  std::vector<Curve> boards;
  std::vector<Curve> times;
  for (const Contender& row : trials.depths) {
    const auto depth = static_cast<double>(row.depth.value_or(0));
    add_point(boards, row.name, {depth, mean_boards(trials.series[row.series]).value_or(0)});
    add_point(times, row.name, {depth, mean_seconds(trials.series[row.series])});
  }
  const std::string positions = counted(trials.positions.size(), "position");
  WriteUp made{
      .title = fmt::format("{}: {} on {}", trials.game, counted(trials.players.size(), "player"),
                           positions),
      .findings = trial_findings(trials),
      .tables = {trial_players_table(trials), trial_depths_table(trials), trial_ties_table(trials)},
      .legends = trial_legends(trials),
      .figures = {{"boards_by_depth",
                   fmt::format("Means over the same {}. Searchers that cost the same share a line.",
                               positions),
                   line_chart("Boards against depth", {"depth"},
                              {"boards a move", Axis::Scale::Log}, boards)},
                  {"time_by_depth",
                   fmt::format("Means on one thread and the {} path.", trials.stint.code_path),
                   line_chart("Time against depth", {"depth"},
                              {"time a move", Axis::Scale::LogSeconds}, times)}}};
  made.add_origin({trials.stint});
  made.origin.emplace_back("Seed", std::to_string(trials.seed));
  if (!trials.rules.empty()) made.origin.emplace_back("Rules", trials.rules);
  return made;
}

}  // namespace roundrobin
