#include "tournament/report/run_write_up.hpp"

#include <fmt/format.h>

#include "tournament/format/cells.hpp"
#include "tournament/report/heat_map.hpp"
#include "tournament/report/stage_report.hpp"
#include "tournament/report/summary_report.hpp"
#include "tournament/report/summary_tables.hpp"

namespace roundrobin {
namespace {

Table specs_table(const Summary& summary) {
  Table table{.key = "specs",
              .title = "The players, with every option",
              .columns = {{"name", "player", Align::Left}, {"spec", "spec", Align::Left}}};
  for (const PlayerSummary& player : summary.players) {
    if (!player.spec.value_or("").empty())
      table.rows.push_back({text_cell(player.name), text_cell(player.spec)});
  }
  return table;
}

Table forfeited_games_table(const RunFacts& facts) {
  const Survey& survey = facts.survey;
  Table table{
      .key = "forfeited_games",
      .title = survey.forfeited.size() == survey.forfeited_games
                   ? "Forfeited games"
                   : fmt::format("The first {} of {} forfeited games", survey.forfeited.size(),
                                 with_commas(survey.forfeited_games)),
      .columns = {{"game", "game"},
                  {"name", "player", Align::Left},
                  {"move", "move"},
                  {"end", "end"},
                  {"cause", "cause", Align::Left},
                  {"reply"},
                  {"stderr"},
                  {"", "standard error ended", Align::Left}},
      .spare = {"standard error ended"}};
  constexpr std::size_t kLogShown = 160;
  for (const Record& record : survey.forfeited) {
    for (const Forfeit& forfeit : record.forfeits) {
      const std::string& log = forfeit.details.log;
      std::string tail = log.substr(log.size() - std::min(log.size(), kLogShown));
      std::ranges::replace(tail, '\n', ' ');
      table.rows.push_back(
          {leading_to(record.fixture.id, forfeit.ply, count_cell(record.fixture.id)),
           player_cell(facts.manifest.players[record.fixture.players[forfeit.seat]].name),
           leading_to(record.fixture.id, forfeit.ply, count_cell(forfeit.ply + 1)),
           text_cell(std::string(forfeit.kind())), text_cell(forfeit.cause),
           text_cell(forfeit.details.reply), text_cell(log), text_cell(tail)});
    }
  }
  return table;
}

Table accuracy_table(const RunFacts& facts) {
  const auto [horizon, is_whole_game] = facts.judging;
  const std::string end = fmt::format("with at most {} {}", horizon, facts.solver().remaining);
  Table table{.key = "accuracy",
              .title = is_whole_game ? "Move quality over the whole game, an estimate"
                                     : "Against perfect play, " + end,
              .columns = {{"name", "player", Align::Left},
                          {"moves", "moves"},
                          {"mean_loss", "mean loss"},
                          {"", "95%"},
                          {"mean_loss_margin"},
                          {"perfect", is_whole_game ? "no loss" : "perfect"},
                          {"won_games", "won games"},
                          {"thrown_away", "thrown away"},
                          {"mean_loss_low"},
                          {"mean_loss_high"}}};
  if (is_whole_game) {
    table.columns.push_back({"estimated_moves"});
    table.legend = fmt::format(
        "Moves {} are judged exactly, and only those count towards won games. The losses of "
        "earlier ones are champion's estimates, whose own error is not in the interval.",
        end);
  }
  const auto discs = [](std::optional<double> loss) {
    return Cell{.text = loss ? fmt::format("{:.2f}", *loss) : "-", .datum = data_cell(loss).datum};
  };
  for (const PlayerId id : facts.summary.order) {
    if (facts.accuracy.empty()) break;
    const Accuracy& own = facts.accuracy[id];
    const double moves = own.loss.count();
    const auto if_judged = [&](double figure) {
      return moves > 0 ? std::optional(figure) : std::nullopt;
    };
    const std::optional<Range> interval = own.loss.interval();
    const auto [low, high] = interval.value_or(Range());
    const auto if_known = [&](double figure) { return interval ? data_cell(figure) : Cell{}; };
    table.rows.push_back(
        {player_cell(facts.summary.players[id].name), count_cell(static_cast<Count>(moves)),
         discs(if_judged(own.loss.mean())),
         Cell{.text = interval ? fmt::format("{:.2f}-{:.2f}", low, high) : "-"},
         if_known((high - low) / 2),
         percent_cell(if_judged(static_cast<double>(own.perfect_moves) / std::max(moves, 1.0))),
         count_cell(own.won_games), count_cell(own.thrown_away), if_known(low), if_known(high)});
    if (is_whole_game) table.rows.back().push_back(count_cell(own.estimated_moves));
  }
  return table;
}

std::vector<std::pair<std::string, Blunder>> blunders_in(const RunFacts& facts) {
  std::vector<std::pair<std::string, Blunder>> all;
  for (const PlayerId id : facts.summary.order) {
    if (facts.accuracy.empty() || facts.player.value_or(id) != id) continue;
    for (const Blunder& each : facts.accuracy[id].blunders)
      all.emplace_back(facts.summary.players[id].name, each);
  }
  return all;
}

GameSample sample_of(const RunFacts& facts) {
  const Summary& summary = facts.summary;
  std::vector<PairSummary> pairs = summary.pairs;
  std::erase_if(pairs, [&](const PairSummary& pair) {
    return facts.player && pair.a != facts.player && pair.b != facts.player;
  });
  std::vector<Blunder> blunders;
  std::ranges::transform(blunders_in(facts), std::back_inserter(blunders),
                         [](const auto& each) { return each.second; });
  GameSample sample =
      game_sample(facts.manifest, facts.survey.sample, pairs, blunders, facts.judged_games);

  const Count games = facts.player ? summary.players[*facts.player].results.games() : summary.games;
  const std::string all =
      counted(games, "game") + (facts.player ? " of " + summary.players[*facts.player].name : "");
  sample.extent = [games, all, needed = facts.survey.games_needed()](Count kept) {
    if (kept == games) return fmt::format("This page holds all {}.", all);
    return fmt::format(
        "This page holds a sample of {} of the {}: those that it lists, {}. All figures use every "
        "game.",
        with_commas(kept), all,
        kept >= needed ? "one of each result for every pairing, and then the first of each"
                       : "and one of each result for as many pairings as there is room for");
  };
  return sample;
}

std::string method_of(const RunFacts& facts) {
  const Manifest& manifest = facts.manifest;
  const Summary& summary = facts.summary;
  std::string text = fmt::format(
      "{} played {} of {}, in {}.", counted(summary.order.size(), "player"),
      counted(summary.games, "game"), summary.title, counted(summary.pairs.size(), "pairing"));
  if (manifest.has_matches())
    text +=
        " Each start was played once from every seat. Such games are alike, so the intervals count "
        "them together as one sample.";
  return text + " The ratings are fitted to all the games at once.";
}

}  // namespace

Table blunders_table(const std::vector<std::pair<std::string, Blunder>>& blunders) {
  Table table{.key = "blunders",
              .title = "The worst blunders, with the final margin after each move",
              .columns = {{"name", "player", Align::Left},
                          {"game", "game"},
                          {"move_number", "move"},
                          {"loss", "loss"},
                          {"move", "played"},
                          {"score", "margin"},
                          {"best_move", "best"},
                          {"best_score", "best margin"},
                          {"position", "position"},
                          {"is_estimate"}},
              .spare = {"position"}};
  for (const auto& [name, each] : blunders) {
    if (each.is_estimate) table.legend = "≈ marks an estimate by champion.";
    const auto figure = [mark = each.is_estimate ? "≈" : ""](Score score, const std::string& text) {
      return Cell{.text = mark + text, .datum = std::int64_t{score}};
    };
    const auto margin = [&](Score score) { return figure(score, signed_whole(score)); };
    const auto link = std::bind_front(leading_to, each.game, each.ply);
    table.rows.push_back(
        {player_cell(name), link(count_cell(each.game)), link(count_cell(each.ply + 1)),
         figure(each.loss(), std::to_string(each.loss())), link(text_cell(each.move)),
         margin(each.score), text_cell(each.best_move), margin(each.best_score),
         text_cell(each.position), Cell{.datum = each.is_estimate}});
  }
  return table;
}

WriteUp write_up(const RunFacts& facts) {
  const Manifest& manifest = facts.manifest;
  const Summary& summary = facts.summary;
  WriteUp made{
      .title = fmt::format("{}: {}, {}", summary.title, counted(summary.players.size(), "player"),
                           counted(summary.games, "game")),
      .method = method_of(facts),
      .findings = run_findings(facts),
      .legends = {standings_legend(summary)},
      .figures = run_figures(facts),
      .sections = {{"knockout", "Bracket", bracket_html(summary)},
                   {"cross-table", "Cross-table", heat_map_html(summary, facts.player)}},
      .sample = sample_of(facts)};
  // Moved, as a list would copy them, and the pairs of a large field are many.
  for (Table& table : std::array{
           standings_table(summary, facts.timing), swiss_table(summary), stages_table(summary),
           accuracy_table(facts), blunders_table(blunders_in(facts)),
           named(cross_table(summary), "cross_table"),
           facts.player ? pairs_table_of(summary, *facts.player) : pairs_table(summary, false),
           named(close_calls_table(summary), "close_calls"),
           named(comparisons_table(summary, facts.timing), "like_for_like"),
           named(forfeits_table(summary), "forfeits"), forfeited_games_table(facts),
           specs_table(summary)})
    made.tables.push_back(std::move(table));
  made.add_origin(facts.timing.segments);
  if (const auto caveat = busy_caveat(facts.timing)) made.legends.push_back(*caveat);
  if (facts.player) made.title = summary.players[*facts.player].name + " in " + made.title;
  if (facts.is_discreet)
    std::erase_if(made.origin, [](const auto& fact) { return fact.first == "Command"; });
  if (!manifest.has_matches()) return made;
  if (!facts.is_discreet) made.origin.emplace_back("Seed", std::to_string(manifest.seed));
  if (!facts.is_discreet && !manifest.rules.settings().empty())
    made.origin.emplace_back("Rules", manifest.rules.to_string());
  if (manifest.game->about.has_openings) {
    const std::size_t listed = manifest.openings.list.size();
    made.origin.emplace_back("Openings", listed > 0 ? with_commas(listed) + " from a list"
                                                    : manifest.openings.random_text());
  }
  return made;
}

}  // namespace roundrobin
