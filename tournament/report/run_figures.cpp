#include <fmt/format.h>

#include <algorithm>

#include "strategies/core/spec_text.hpp"
#include "tournament/report/charts.hpp"
#include "tournament/report/run_write_up.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kMostFigureRows = 80;

/// The best first. Ratings of different groups cannot share an axis, so only the largest is drawn.
std::vector<PlayerId> drawn_players(const Summary& summary) {
  std::map<std::size_t, std::vector<PlayerId>> groups;
  for (const PlayerId id : summary.order) {
    if (summary.players[id].rating.margin) groups[summary.players[id].rating.group].push_back(id);
  }
  std::vector<PlayerId> largest;
  for (const auto& [group, ids] : groups) {
    if (ids.size() > largest.size()) largest = ids;
  }
  largest.resize(std::min(largest.size(), kMostFigureRows));
  return largest;
}

std::size_t rank_of(const Summary& summary, PlayerId id) {
  return static_cast<std::size_t>(std::ranges::find(summary.order, id) - summary.order.begin()) + 1;
}

std::vector<Interval> rated(const Summary& summary,
                            const std::function<std::optional<double>(PlayerId)>& cost) {
  std::vector<Interval> intervals;
  for (const PlayerId id : drawn_players(summary)) {
    const PlayerSummary& player = summary.players[id];
    intervals.push_back({.name = player.name,
                         .value = player.rating.elo,
                         .margin = player.rating.margin.value_or(0),
                         .is_bound = player.rating.bound != Bound::None,
                         .cost = cost(id).value_or(0),
                         .rank = rank_of(summary, id)});
  }
  return intervals;
}

std::vector<Curve> boards_by_depth(const RunFacts& facts) {
  std::vector<Curve> curves;
  for (const PlayerId id : facts.summary.order) {
    const Entrant& player = facts.manifest.players[id];
    const auto spec = player.try_to_bind(facts.manifest.game->about.name);
    const auto [depth, kind] =
        spec ? std::pair(spec->depth(), spec->kind()) : split_off_depth(player.spec.value_or(""));
    const auto boards = facts.summary.players[id].boards_a_move();
    if (depth && boards) add_point(curves, kind, {static_cast<double>(*depth), *boards});
  }
  return curves;
}

std::vector<Curve> boards_by_move(const RunFacts& facts) {
  std::vector<Curve> curves;
  for (const PlayerId id : facts.summary.order) {
    Curve& curve = curves.emplace_back(Curve{.name = facts.summary.players[id].name});
    double move = 0;
    for (const ClusteredMean& boards : facts.survey.boards_by_move[id])
      curve.points.push_back({++move, boards.mean()});
  }
  return curves;
}

std::vector<Curve> llr_curves(const RunFacts& facts) {
  const auto& sprt = facts.manifest.sprt;
  if (!sprt) return {};
  Curve trace{.name = "LLR", .points = {{0, 0}}};
  for (const auto& [games, llr] : facts.survey.llr_trace) trace.points.push_back({games, llr});
  const auto limit = [&](std::string_view name, double llr) {
    return Curve{.name = fmt::format("{} ({:+.2f})", name, llr),
                 .points = {{0, llr}, {trace.points.back().x, llr}},
                 .is_guide = true};
  };
  return {trace, limit("upper limit: passes", sprt->upper_limit()),
          limit("lower limit: fails", sprt->lower_limit())};
}

}  // namespace

std::vector<Illustration> run_figures(const RunFacts& facts) {
  const Summary& summary = facts.summary;
  const std::vector<PlayerId> drawn = drawn_players(summary);
  const std::string elo =
      "Elo, relative to " +
      (summary.anchor ? Canvas::shortened(summary.players[*summary.anchor].name) : "the mean");
  const std::string whom =
      drawn.size() == summary.order.size()
          ? ""
          : fmt::format(" It shows the first {} of the largest connected group.", drawn.size());
  const std::string frontier =
      "Squares, joined by the dashed line, are the efficient frontier: nothing cheaper is rated "
      "higher. Bars are 95% intervals. "
      "A number is a place in the standings. Costs that are zero or unknown are left out." +
      whom;
  const std::string of_best =
      fmt::format(" At most {} are drawn, the strongest first.", kMostCurves);
  const auto boards = [&](PlayerId id) { return summary.players[id].boards_a_move(); };
  const auto time = [&](PlayerId id) { return facts.timing.players[id].mean(); };
  std::vector<Histogram> margins;
  margins.reserve(drawn.size());
  for (const PlayerId id : drawn)
    margins.push_back({.name = summary.players[id].name,
                       .counts = facts.survey.margins[id],
                       .rank = rank_of(summary, id)});

  return {
      {"llr", "The log-likelihood ratio after each round. The test stops when it reaches a limit.",
       line_chart("The sequential test", {"games"}, {"log-likelihood ratio"}, llr_curves(facts))},
      {"ratings",
       "Bars are 95% intervals. A hollow mark is a bound from one-sided results, not an estimate." +
           whom,
       interval_chart("Ratings with 95% intervals", elo, rated(summary, boards))},
      {"strength_by_time", frontier,
       frontier_chart("Strength against time", {"time per move", Axis::Scale::LogSeconds}, elo,
                      rated(summary, time))},
      {"strength_by_boards", frontier,
       frontier_chart("Strength against boards", {"boards per move", Axis::Scale::Log}, elo,
                      rated(summary, boards))},
      {"boards_by_depth", "Each line is one kind of searcher, in its own games." + of_best,
       line_chart("Boards against depth", {"depth"}, {"boards per move", Axis::Scale::Log},
                  boards_by_depth(facts))},
      {"margins",
       "The share of each player's games with each final lead over its best rival: wins to the "
       "right, losses to the left, "
       "draws in grey. Forfeits are left out." +
           whom,
       histogram_chart("Distribution of final margins", "final margin, in the game's own points",
                       margins)},
      {"boards_by_move", "The mean over each player's games." + of_best,
       line_chart("Boards by move number", {"move of the game"}, {"boards", Axis::Scale::Log},
                  boards_by_move(facts))},
  };
}

}  // namespace roundrobin
