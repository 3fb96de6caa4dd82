#include "tournament/report/summary_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "tournament/format/cells.hpp"
#include "tournament/stats/rounding.hpp"

namespace roundrobin {
namespace {

std::optional<double> time_a_move(const Timing& timing, PlayerId id) {
  return id < timing.players.size() ? timing.players[id].mean() : std::nullopt;
}

Cell name_cell(const Summary& summary, PlayerId id) {
  return player_cell(summary.players[id].name);
}

Cell rating_cell(const Summary& summary, PlayerId id) {
  constexpr std::array<std::string_view, 4> kBoundMarks = {"", "≥", "≤", "?"};
  const Rating& rating = summary.players[id].rating;
  if (!rating.margin) return elo_cell(std::nullopt);
  Cell cell = elo_cell(rating.elo);
  cell.text.insert(0, kBoundMarks[static_cast<std::size_t>(rating.bound)]);
  return cell;
}

Cell margin_cell(const Summary& summary, PlayerId id) {
  const auto margin = summary.players[id].rating.margin;
  return {.text = margin && summary.anchor != id ? fmt::format("{:.0f}", std::ceil(*margin)) : "-"};
}

Cell lead_cell(std::optional<double> lead) {
  Cell cell = data_cell(lead);
  cell.text = lead ? fmt::format("{:+.1f}", rounded(*lead, 10)) : "-";
  return cell;
}

bool anyone_unplayed(const Summary& summary) {
  return std::ranges::any_of(summary.players,
                             [](const PlayerSummary& each) { return each.unplayed > 0U; });
}

/// Keeps a column from people when it has nothing to tell them.
void hide_unless(bool wanted, std::string_view key, Table& table) {
  if (!wanted) std::ranges::find(table.columns, key, &Column::key)->heading.clear();
}

/// By player: its place in the order.
std::vector<std::size_t> places_in(const Summary& summary) {
  std::vector<std::size_t> places(summary.players.size());
  for (std::size_t place = 0; place < summary.order.size(); ++place)
    places[summary.order[place]] = place;
  return places;
}

/// By player.
struct Ranking {
  explicit Ranking(const Summary& summary)
      : ranks(summary.ranks()), is_twin(ranks.size()), is_close(ranks.size()) {
    std::set<std::size_t> taken;
    for (const PlayerId id : summary.order) is_twin[id] = !taken.insert(ranks[id]).second;
    for (const auto& [gap, more_games] : summary.neighbours)
      is_close[gap.below] = !gap.is_significant();
  }

  std::vector<std::size_t> ranks;
  /// Whether an earlier player has its rank.
  std::vector<bool> is_twin;
  /// To the one above.
  std::vector<bool> is_close;
};

/// For a table with a row for each place in the order.
std::vector<std::size_t> rows_by_rank(const Summary& summary) {
  const std::vector<std::size_t> places = places_in(summary);
  std::vector<std::size_t> rows;
  rows.reserve(summary.players.size());
  for (const PlayerId id : summary.shown_order()) rows.push_back(places[id]);
  return rows;
}

/// By place in the order: the places of those that it met, from the top.
std::vector<std::vector<std::size_t>> rivals_by_place(const Summary& summary) {
  const std::vector<std::size_t> places = places_in(summary);
  std::vector<std::vector<std::size_t>> rivals(summary.order.size());
  for (const PairSummary& pair : summary.pairs) {
    rivals[places[pair.a]].push_back(places[pair.b]);
    rivals[places[pair.b]].push_back(places[pair.a]);
  }
  for (std::vector<std::size_t>& met : rivals) std::ranges::sort(met);
  return rivals;
}

PairSummary pair_at(const Summary& summary, std::size_t place, std::size_t rival) {
  return summary.pair(summary.order[place], summary.order[rival]).value_or(PairSummary());
}

/// Each player's score against each, for a table with a row for each place in the order. A larger
/// field has only the table of pairs, since these columns grow with its square.
SparseColumns scores_against(const Summary& summary) {
  constexpr std::size_t kMostColumns = 2000;
  SparseColumns scores;
  if (summary.order.size() > kMostColumns) return scores;
  for (const std::vector<std::size_t>& rivals : rivals_by_place(summary)) {
    const std::size_t place = scores.rows.size();
    scores.keys.push_back("vs " + summary.players[summary.order[place]].name);
    auto& row = scores.rows.emplace_back();
    for (const std::size_t rival : rivals)
      row.emplace_back(rival, written(pair_at(summary, place, rival).estimate.score));
  }
  return scores;
}

std::vector<Cell> standings_row(const Summary& summary, const Timing& timing,
                                const Ranking& ranking, std::size_t place) {
  const PlayerId id = summary.order[place];
  const PlayerSummary& player = summary.players[id];
  const bool is_close = ranking.is_close[id];
  Cell rank = count_cell(place + 1);
  rank.text = std::to_string(ranking.ranks[id]);
  if (ranking.is_twin[id]) {
    rank.text.insert(0, "=");
  } else if (is_close) {
    rank.text.insert(0, "≈");
  }
  if (!player.rating.margin) rank.text = "-";
  return {rank,
          name_cell(summary, id),
          count_cell(player.rating.group),
          rating_cell(summary, id),
          margin_cell(summary, id),
          elo_cell(written_limit(player.rating, -1)),
          elo_cell(written_limit(player.rating, 1)),
          text_cell(name_of(player.rating.bound)),
          {.datum = is_close},
          count_cell(player.results.games()),
          count_cell(player.results.wins),
          count_cell(player.results.draws),
          count_cell(player.results.losses),
          count_cell(player.forfeits),
          count_cell(player.unplayed),
          percent_cell(player.score),
          lead_cell(player.margin),
          count_cell(player.boards),
          amount_cell(player.boards_a_move()),
          duration_cell(time_a_move(timing, id))};
}

std::vector<Cell> pair_row(const Summary& summary, const PairSummary& pair) {
  const auto& [wins, draws, losses] = pair.results;
  const Estimate& estimate = pair.estimate;
  Cell distinct = count_cell(pair.distinct_games);
  if (pair.distinct_is_lower_bound) distinct.text.insert(0, "≥");
  const Cell own = name_cell(summary, pair.a);
  const Cell rival = name_cell(summary, pair.b);
  return {own,
          rival,
          {.text = fmt::format("{}-{}-{}", wins, draws, losses),
           .address = own.address + "&against" + rival.address.substr(rival.address.find('='))},
          count_cell(wins),
          count_cell(draws),
          count_cell(losses),
          percent_cell(estimate.score),
          {.text = percent_range(estimate.low, estimate.high)},
          data_cell(estimate.low),
          data_cell(estimate.high),
          percent_cell(estimate.los),
          text_cell(pair.pentanomial
                        ? std::optional(fmt::format("{}", fmt::join(*pair.pentanomial, ",")))
                        : std::nullopt),
          distinct,
          {.datum = pair.distinct_is_lower_bound},
          count_cell(pair.unplayed)};
}

std::string pairs_legend(const Summary& summary) {
  std::string text = "W-D-L is wins, draws and losses, and LOS the chance of being the stronger.";
  if (summary.seats > 2) text += " Here a win is finishing ahead of that rival.";
  if (!summary.pairs.empty() && summary.pairs.front().pentanomial)
    text += " The pentanomial counts pairs of games that gave 0, 0.5, 1, 1.5 and 2 points.";
  return text + (summary.game ? " Distinct games are those that repeat no other." : "");
}

}  // namespace

Table standings_table(const Summary& summary, const Timing& timing) {
  Table table{.key = "standings",
              .title = "Standings",
              .columns = {{"rank", "#"},
                          {"name", "player", Align::Left},
                          {"group", "group"},
                          {"elo", "elo"},
                          {"", "±"},
                          {"elo_low"},
                          {"elo_high"},
                          {"elo_bound"},
                          {"close_to_above"},
                          {"games"},
                          {"wins", "wins"},
                          {"draws", "draws"},
                          {"losses", "losses"},
                          {"forfeits", "forfeits"},
                          // Programs too see it only then, since it moves the columns after it.
                          anyone_unplayed(summary) ? Column{"unplayed", "unplayed"} : Column{},
                          {"score", "score"},
                          {"margin", "margin"},
                          {"boards"},
                          {"boards_a_move", "boards"},
                          {"seconds_a_move", "time"}},
              .label_columns = 2,
              .spare = {"margin", "draws", "wins & losses"}};
  const auto anyone = [&](auto has) { return std::ranges::any_of(summary.players, has); };
  const std::size_t first_group =
      summary.order.empty() ? 0 : summary.players[summary.order[0]].rating.group;
  hide_unless(anyone([&](const PlayerSummary& each) {
                return each.rating.margin && each.rating.group != first_group;
              }),
              "group", table);
  hide_unless(anyone([](const PlayerSummary& each) { return each.forfeits > 0U; }), "forfeits",
              table);
  for (const std::string_view key : {"margin", "boards_a_move", "seconds_a_move"}) {
    hide_unless(summary.game.has_value(), key, table);
  }
  const Ranking ranking(summary);
  for (std::size_t place = 0; place < summary.order.size(); ++place)
    table.rows.push_back(standings_row(summary, timing, ranking, place));
  table.sparse = scores_against(summary);
  std::vector<std::size_t> shown = rows_by_rank(summary);
  for (std::size_t id = summary.order.size(); id < summary.players.size(); ++id) {
    shown.push_back(table.rows.size());
    table.rows.emplace_back(table.columns.size(), Cell{.text = "-"})[1].text =
        summary.players[id].name + " (could not start)";
  }
  table.shown_rows = shown;
  return table;
}

std::string cross_table_entry(const PairSummary& pair) {
  return in_percent(pair.estimate.score, 0) + (pair.unplayed > 0 ? "*" : "");
}

Table cross_table(const Summary& summary) {
  Table table{.title = "Cross-table: the row's score against the column, in percent",
              .columns = {{"rank", "#"}, {"name", "player", Align::Left}},
              .label_columns = 2};
  table.sparse = scores_against(summary);
  if (table.sparse.keys.empty()) return table;
  const bool is_for_people = summary.order.size() <= kMostPlayers;
  table.shown_rows = is_for_people ? rows_by_rank(summary) : std::vector<std::size_t>();
  if (anyone_unplayed(summary)) table.title += " (* has unplayed games)";
  const Ranking ranking(summary);
  for (const PlayerId id : summary.order) {
    const std::string place = std::to_string(table.rows.size() + 1);
    const std::string rank = std::to_string(ranking.ranks[id]);
    std::vector<Cell>& row = table.rows.emplace_back(
        std::vector{Cell{.text = rank, .datum = place}, name_cell(summary, id)});
    if (!is_for_people) continue;
    if (ranking.is_twin[id])
      table.legend = "Players that made the same moves share the column of the first.";
    table.columns.push_back({.heading = ranking.is_twin[id] ? "" : rank});
    for (const PlayerId rival : summary.order) {
      const auto pair = summary.pair(id, rival);
      row.push_back({.text = pair ? cross_table_entry(*pair) : "."});
    }
  }
  return table;
}

Table pairs_table(const Summary& summary, bool only_neighbours) {
  Table table{.key = "pairs",
              .title = only_neighbours ? "Neighbours head to head (--pairs lists every pair)"
                                       : "Head to head",
              .columns = {{"a", "player", Align::Left},
                          {"b", "against", Align::Left},
                          {"", "W-D-L"},
                          {"wins"},
                          {"draws"},
                          {"losses"},
                          {"score", "score"},
                          {"", "95%"},
                          {"score_low"},
                          {"score_high"},
                          {"los", "LOS"},
                          {"pentanomial", "pentanomial"},
                          {"distinct_games", "distinct"},
                          {"distinct_is_lower_bound"},
                          {"unplayed", anyone_unplayed(summary) ? "unplayed" : ""}},
              .label_columns = 2,
              .spare = {"distinct", "pentanomial", "LOS"},
              .legend = pairs_legend(summary)};
  hide_unless(!summary.pairs.empty() && summary.pairs.front().pentanomial, "pentanomial", table);
  hide_unless(summary.game.has_value(), "distinct_games", table);
  const auto rivals = rivals_by_place(summary);
  for (std::size_t above = 0; above < rivals.size(); ++above) {
    for (const std::size_t below : rivals[above]) {
      if (only_neighbours ? below == above + 1 : below > above)
        table.rows.push_back(pair_row(summary, pair_at(summary, above, below)));
    }
  }
  return table;
}

Table pairs_table_of(const Summary& summary, PlayerId player) {
  Table table = pairs_table(summary, true);
  table.title = "Head to head";
  table.rows.clear();
  for (const PlayerId rival : summary.order) {
    if (const auto pair = summary.pair(player, rival))
      table.rows.push_back(pair_row(summary, *pair));
  }
  return table;
}

Table forfeits_table(const Summary& summary) {
  Table table{.title = "Forfeits",
              .columns = {{"name", "player", Align::Left},
                          {"forfeits", "forfeits"},
                          {"status", "status", Align::Left},
                          {"first_cause", "first cause", Align::Left},
                          {"unplayed", anyone_unplayed(summary) ? "unplayed" : ""}}};
  for (const PlayerSummary& player : summary.players) {
    if (!player.first_forfeit) continue;
    table.rows.push_back(
        {(player.results.games() > 0 ? player_cell(player.name) : text_cell(player.name)),
         count_cell(player.forfeits),
         text_cell(player.is_disqualified ? "disqualified" : "played on"),
         text_cell(player.first_forfeit), count_cell(player.unplayed)});
  }
  return table;
}

Table close_calls_table(const Summary& summary) {
  Table table{
      .title = "Too close to call, and the games for an 80% chance to tell, if the gap is real",
      .columns = {{"above", "player", Align::Left},
                  {"below", "next", Align::Left},
                  {"lead", "lead"},
                  {"lead_margin", "±"},
                  {"more_games", "more games per pairing"}},
      .label_columns = 2};
  const std::vector<std::size_t> ranks = summary.ranks();
  std::vector<std::size_t>& shown = table.shown_rows.emplace();
  std::set<std::pair<std::size_t, std::size_t>> told;
  for (const auto& [gap, more_games] : summary.neighbours) {
    if (gap.is_significant()) continue;
    const auto [higher, lower] = std::minmax(ranks[gap.above], ranks[gap.below]);
    if (higher != lower && told.emplace(higher, lower).second) shown.push_back(table.rows.size());
    table.rows.push_back(
        {name_cell(summary, gap.above),
         name_cell(summary, gap.below),
         elo_cell(gap.lead),
         {.text = fmt::format("{:.0f}", std::ceil(gap.margin)), .datum = written_elo(gap.margin)},
         {.text = more_games ? "about " + with_commas(*more_games) : "level so far",
          .datum = count_cell(more_games).datum}});
  }
  return table;
}

Table comparisons_table(const Summary& summary, const Timing& timing) {
  Table table{
      .title = "Like for like: the first player's boards and time as a share of the second's",
      .columns = {{"player", "player", Align::Left},
                  {"reference", "against", Align::Left},
                  {"plays", "plays", Align::Left},
                  {"", "scores"},
                  {"boards_ratio", "boards"},
                  {"time_ratio", "time"}},
      .label_columns = 2,
      .spare = {"scores"}};
  for (const Comparison& each : summary.comparisons) {
    const auto own_time = time_a_move(timing, each.player);
    const auto reference_time = time_a_move(timing, each.reference);
    table.rows.push_back(
        {name_cell(summary, each.player),
         name_cell(summary, each.reference),
         text_cell(each.same_games ? "the same games" : "random ties"),
         {.text = fmt::format("{} : {}", percent_cell(summary.players[each.player].score).text,
                              percent_cell(summary.players[each.reference].score).text)},
         percent_cell(summary.boards_ratio(each)),
         percent_cell(own_time && reference_time && *reference_time > 0
                          ? std::optional(*own_time / *reference_time)
                          : std::nullopt)});
  }
  return table;
}

}  // namespace roundrobin
