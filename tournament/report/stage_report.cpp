#include "tournament/report/stage_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tournament/format/back_ends.hpp"
#include "tournament/format/cells.hpp"

namespace roundrobin {
namespace {

Cell points_cell(Count half_points) {
  const double points = static_cast<double>(half_points) / 2;
  return {.text = fmt::format("{}", points), .datum = points};
}

Count half_points_of(const Encounter& encounter, PlayerId player) {
  return player == encounter.a ? encounter.half_points
                               : (2 * encounter.games) - encounter.half_points;
}

std::string remark_on(const Encounter& encounter) {
  if (!encounter.b) return "bye";
  if (!encounter.is_over) return "unfinished";
  if (encounter.tie_break_games == 0) return "";
  return fmt::format("{} {}", encounter.leader() ? "after" : "by seed, level after",
                     counted(encounter.tie_break_games, "tie-break game"));
}

std::string name_of_stage(std::ptrdiff_t pairings) {
  if (pairings > 4) return fmt::format("Last {}", 2 * pairings);
  if (pairings == 4) return "Quarter-finals";
  return pairings == 2 ? "Semi-finals" : "Final";
}

std::string box_html(const Summary& summary, const Encounter& encounter) {
  std::string lines;
  for (const std::optional<PlayerId> id : {std::optional(encounter.a), encounter.b}) {
    if (!id) continue;
    lines +=
        fmt::format(R"(<span class="seat{}"><span>{}</span><span>{}</span></span>)",
                    encounter.winner == id ? " winner" : "", xml_escaped(summary.players[*id].name),
                    encounter.games > 0 ? points_cell(half_points_of(encounter, *id)).text : "");
  }
  lines += fmt::format("<small>{}</small>", remark_on(encounter));
  if (encounter.games == 0) return fmt::format(R"(<li><div class="card">{}</div></li>)", lines);
  return fmt::format(
      R"(<li><button class="card" data-pair="{},{}" title="{} to {}">{}</button></li>)",
      encounter.a, encounter.b.value_or(0), points_cell(encounter.half_points).text,
      points_cell((2 * encounter.games) - encounter.half_points).text, lines);
}

}  // namespace

Table swiss_table(const Summary& summary) {
  Table table{.key = "swiss",
              .title = "Swiss standings: a point for each pairing won, and for a bye",
              .columns = {{"rank", "#"},
                          {"name", "player", Align::Left},
                          {"points", "points"},
                          {"buchholz", "opponents' points"},
                          {"score", "score"},
                          {"byes", "byes"}},
              .label_columns = 2};
  if (summary.schedule != ScheduleKind::Swiss) return table;
  const std::vector<SwissScore> scores = swiss_scores(summary.players.size(), summary.encounters);
  const auto merit = [&](PlayerId id) {
    return std::tuple(scores[id].half_points, scores[id].buchholz, scores[id].game_score());
  };
  std::vector<PlayerId> order = summary.order;
  std::ranges::stable_sort(order, std::greater(), merit);
  for (const PlayerId id : order) {
    const auto ahead =
        std::ranges::count_if(order, [&](PlayerId rival) { return merit(rival) > merit(id); });
    const SwissScore& own = scores[id];
    table.rows.push_back(
        {count_cell(ahead + 1), player_cell(summary.players[id].name), points_cell(own.half_points),
         points_cell(own.buchholz),
         percent_cell(own.games > 0 ? std::optional(own.game_score()) : std::nullopt),
         count_cell(own.byes)});
  }
  return table;
}

Table stages_table(const Summary& summary) {
  Table table{.key = "stages",
              .title = "Stage by stage",
              .columns = {{"stage", "stage"},
                          {"a", "player", Align::Left},
                          {"b", "against", Align::Left},
                          {"a_points"},
                          {"b_points"},
                          {"", "points"},
                          {"winner", "winner", Align::Left},
                          {"remark", "note", Align::Left}},
              .label_columns = 3};
  const auto name = [&](std::optional<PlayerId> id) {
    return text_cell(id ? std::optional(summary.players[*id].name) : std::nullopt);
  };
  for (const Encounter& each : summary.encounters) {
    const Cell own = points_cell(each.half_points);
    const Cell rival = points_cell((2 * each.games) - each.half_points);
    table.rows.push_back({count_cell(each.stage + 1),
                          name(each.a),
                          name(each.b),
                          own,
                          rival,
                          {.text = each.games > 0 ? own.text + " : " + rival.text : "-"},
                          name(each.winner),
                          text_cell(remark_on(each))});
  }
  return table;
}

void explain_swiss(const Summary& summary, Document& document) {
  const Table table = swiss_table(summary);
  if (table.rows.size() < 2) return;
  const auto& top = table.rows[0];
  document.say(fmt::format(
      "{} {} the Swiss standings, with {} points. Ratings weigh every game, so their order may "
      "differ.",
      top[1].text, table.rows[1][0].text == top[0].text ? "shares the lead in" : "leads",
      top[2].text));
}

void explain_knockout(const Summary& summary, Document& document) {
  const std::optional<PlayerId> champion = summary.champion();
  if (!champion) return;
  const Encounter& final = summary.encounters.back();
  const PlayerId second = final.a == champion ? final.b.value_or(0) : final.a;
  const Estimate estimate = summary.pair(*champion, second).value_or(PairSummary()).estimate;
  const std::string remark = remark_on(final);
  document.say(fmt::format(
      "{} won the knockout, with {} to {} against {} in the final{}. {}",
      summary.players[*champion].name, points_cell(half_points_of(final, *champion)).text,
      points_cell(half_points_of(final, second)).text, summary.players[second].name,
      remark.empty() ? "" : " (" + remark + ')',
      estimate.low > 0.5 ? "That is a significant lead."
                         : "Those games cannot tell which of the two is stronger."));
}

std::string bracket_html(const Summary& summary) {
  if (summary.schedule != ScheduleKind::Knockout) return {};
  std::string html = "<div class=\"scroll\"><div id=\"bracket\">\n";
  for (auto first = summary.encounters.begin(); first != summary.encounters.end();) {
    const auto pairings = std::ranges::count(summary.encounters, first->stage, &Encounter::stage);
    html += fmt::format("<section><h3>{}</h3><ol>\n", name_of_stage(pairings));
    for (const auto end = first + pairings; first != end; ++first)
      html += box_html(summary, *first) + '\n';
    html += "</ol></section>\n";
  }
  return html + "</div></div>\n";
}

}  // namespace roundrobin
