#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/core/text.hpp"
#include "strategies/core/spec_text.hpp"
#include "tournament/figure/charts.hpp"
#include "tournament/format/fit.hpp"
#include "tournament/report/quantities.hpp"
#include "tournament/report/run_write_up.hpp"

namespace roundrobin {
namespace {

/// The best first. Ratings of different groups cannot share an axis, so only the largest is drawn.
std::vector<PlayerId> drawn_players(const Summary& summary) {
  std::map<std::size_t, std::vector<PlayerId>> groups;
  for (const PlayerId id : summary.shown_order()) {
    if (summary.players[id].rating.margin) groups[summary.players[id].rating.group].push_back(id);
  }
  std::vector<PlayerId> largest;
  for (const auto& [group, ids] : groups) {
    if (ids.size() > largest.size()) largest = ids;
  }
  largest.resize(std::min(largest.size(), kMostChartRows));
  return largest;
}

/// What a player has in common with itself at other depths and budgets.
struct Lineage {
  std::optional<Count> depth;
  std::string family;
  std::string effort;
};

Lineage lineage_of(const Entrant& player, const std::string& game) {
  const std::string spec = player.spec.value_or("");
  const auto bound = player.try_to_bind(game);
  const auto [depth, kind] =
      bound ? std::pair(bound->depth(), bound->kind()) : split_off_depth(spec);
  Lineage lineage{depth, kind, depth ? fmt::format("depth {}", *depth) : ""};
  const std::size_t colon = kind.find(':');
  if (player.command() || kind.empty()) return lineage;
  std::vector<std::string> options;
  // The evaluation is named even where it is the default, as lines of several may stand together.
  if (const std::string_view eval = value_in(spec, "eval");
      !eval.empty() && value_in(kind, "eval").empty())
    options.push_back(fmt::format("eval={}", eval));
  const std::string unusual = colon == std::string::npos ? "" : kind.substr(colon + 1);
  for (const std::string_view option : split(unusual, ',')) {
    const std::string_view name = option.substr(0, option.find('='));
    if (name == "playouts" || name == "budget" || name == "boards" || name == "time") {
      lineage.effort = replaced(std::string(option), "=", " ");
    } else if (!option.empty()) {
      options.emplace_back(option);
    }
  }
  lineage.family = kind.substr(0, colon) + (options.empty() ? "" : ':' + join(options, ","));
  return lineage;
}

class RunFigures {
 public:
  explicit RunFigures(const RunFacts& facts)
      : facts_(facts), drawn_(drawn_players(facts.summary)), ranks_(facts.summary.ranks()) {
    for (const Entrant& player : facts.manifest.players)
      lineages_.push_back(lineage_of(player, facts.manifest.game->about.name));
  }

  [[nodiscard]] const std::vector<PlayerId>& drawn() const { return drawn_; }

  [[nodiscard]] Measured boards(PlayerId id) const {
    return facts_.summary.players[id].boards ? facts_.survey.boards[id].measured() : Measured();
  }

  [[nodiscard]] ChartRow rating(PlayerId id) const {
    const Rating& own = facts_.summary.players[id].rating;
    const Elo margin = own.margin.value_or(0);
    return {.name = facts_.summary.players[id].name,
            .figure = {own.elo, Range{own.elo - margin, own.elo + margin}},
            .is_bound = own.bound != Bound::None,
            .rank = ranks_[id]};
  }

  [[nodiscard]] std::vector<ChartRow> ratings() const {
    std::vector<ChartRow> rows;
    rows.reserve(drawn_.size());
    for (const PlayerId id : drawn_) rows.push_back(rating(id));
    return rows;
  }

  [[nodiscard]] std::vector<Bargain> bargains(const std::function<Measured(PlayerId)>& cost) const {
    // Two names for one spec are no family.
    std::map<std::string, std::set<std::optional<std::string>>> members;
    for (const PlayerId id : drawn_)
      members[lineages_[id].family].insert(facts_.summary.players[id].spec);
    std::vector<Bargain> all;
    all.reserve(drawn_.size());
    for (const PlayerId id : drawn_) {
      const auto& [depth, family, effort] = lineages_[id];
      all.push_back({rating(id), cost(id), members[family].size() > 1 ? family : "", effort});
    }
    return all;
  }

  [[nodiscard]] std::vector<Curve> by_depth(const std::function<Measured(PlayerId)>& figure) const {
    std::vector<Curve> curves;
    for (const PlayerId id : drawn_) {
      if (const auto& [depth, family, effort] = lineages_[id]; depth)
        add_point(curves, family, {{static_cast<double>(*depth)}, figure(id), rating(id).name});
    }
    return curves;
  }

  [[nodiscard]] std::vector<Histogram> margins() const {
    std::vector<Histogram> rows;
    rows.reserve(drawn_.size());
    for (const PlayerId id : drawn_) rows.push_back({rating(id), facts_.survey.margins[id]});
    return rows;
  }

 private:
  const RunFacts& facts_;
  std::vector<PlayerId> drawn_;
  std::vector<std::size_t> ranks_;
  std::vector<Lineage> lineages_;
};

std::vector<Curve> boards_by_move(const RunFacts& facts) {
  std::vector<Curve> curves;
  for (const PlayerId id : facts.summary.order) {
    Curve& curve = curves.emplace_back(Curve{.name = facts.summary.players[id].name});
    double move = 0;
    for (const MeanByRound& boards : facts.survey.boards_by_move[id])
      curve.marks.push_back({{++move}, boards.measured()});
  }
  return curves;
}

std::vector<ChartRow> seat_rows(const RunFacts& facts) {
  std::vector<ChartRow> rows;
  rows.reserve(facts.summary.seats);
  for (Seat seat = 0; const Estimate& score : facts.summary.seat_scores)
    rows.push_back({facts.manifest.game->about.seat_label(seat++), as_measured(score).times(100)});
  return rows;
}

std::vector<Curve> llr_curves(const RunFacts& facts) {
  const auto& sprt = facts.manifest.sprt;
  if (!sprt) return {};
  Curve trace{.name = "LLR", .marks = {DataPoint()}};
  for (const auto& [games, llr] : facts.survey.llr_trace) trace.marks.push_back({{games}, {llr}});
  const auto limit = [&](std::string_view name, double llr) {
    return Curve{.name = fmt::format("{} at {:+.2f}", name, llr),
                 .marks = {{{0}, {llr}}, {trace.marks.back().x, {llr}}},
                 .is_guide = true};
  };
  return {trace, limit("passes", sprt->upper_limit()), limit("fails", sprt->lower_limit())};
}

}  // namespace

std::vector<Illustration> run_figures(const RunFacts& facts) {
  using enum Quantity::Scale;
  const Summary& summary = facts.summary;
  const RunFigures run(facts);
  const Quantity elo{
      "elo", "Elo, relative to " +
                 (summary.anchor ? shortened(summary.players[*summary.anchor].name, 8, roman_ems)
                                 : "the mean") +
                 (summary.anchor_elo == 0 ? "" : fmt::format(" at {}", summary.anchor_elo))};
  const std::string whom =
      run.drawn().size() == summary.order.size()
          ? ""
          : fmt::format(" It shows the first {} of the largest connected group.",
                        run.drawn().size());
  const std::string bounds =
      std::ranges::any_of(run.ratings(), &ChartRow::is_bound)
          ? " A hollow mark is a bound from one-sided results, not an estimate."
          : "";
  const auto frontier = [&](std::string_view cost, const Quantity& axis,
                            const std::function<Measured(PlayerId)>& of) {
    const Plot plot = frontier_chart(axis, elo, run.bargains(of));
    const bool lacks_bars = std::ranges::any_of(
        run.drawn(), [&](PlayerId id) { return of(id).value > 0 && !of(id).interval; });
    std::string caption = fmt::format(
        "Strength against {}, where that is known and above zero. Nothing cheaper is rated above a "
        "player on the grey steps. Any number after # is a rank.",
        cost);
    if (std::ranges::any_of(plot.traces, [](const Trace& each) { return !each.name.empty(); }))
      caption += " A coloured line joins one player at several depths or budgets.";
    if (lacks_bars) caption += " Some costs have too few rounds for an interval.";
    return Illustration{fmt::format("strength_by_{}", cost), caption + bounds + whom, plot};
  };
  const auto of_best = [](std::size_t curves) {
    return curves > kMostCurves ? fmt::format(" It shows the strongest {}.", kMostCurves) : "";
  };
  const auto boards = [&](PlayerId id) { return run.boards(id); };
  const std::vector<Curve> strength =
      run.by_depth([&](PlayerId id) { return run.rating(id).figure; });

  return {
      {"llr", "The log-likelihood ratio after each round. The test stops when it reaches a limit.",
       line_chart({"games", "games", Whole, false}, {"llr", "log-likelihood ratio", Linear, false},
                  llr_curves(facts))},
      {"ratings", "Ratings." + bounds + whom, row_chart(elo, run.ratings())},
      frontier("time", time_axis(),
               [&](PlayerId id) { return facts.timing.players[id].measured(); }),
      frontier("boards", boards_axis(), boards),
      {"strength_by_depth",
       "Strength against depth for each search and evaluation." + of_best(strength.size()),
       line_chart(depth_axis(), elo, strength)},
      {"boards_by_depth", "Boards against depth, each in its own games." + of_best(strength.size()),
       line_chart(depth_axis(), boards_axis(), run.by_depth(boards))},
      {"boards_by_move",
       "Boards at each move, as the mean of a player's games." + of_best(summary.order.size()),
       line_chart({"move", "move of the game", Whole, false}, {"boards", "boards", Log},
                  boards_by_move(facts))},
      {"margins",
       "The share of each player's games with each final lead over its best rival, in the game's "
       "own points: wins to the right, losses to the left, draws in grey. Forfeits are left out." +
           whom,
       histogram_chart({"margin", "final margin", Whole}, run.margins())},
      {"seats", "Each seat's score against the others. Above 50%, a seat has the advantage.",
       row_chart({"score_percent", "score (%)"}, seat_rows(facts), 50)},
  };
}

}  // namespace roundrobin
