#include "tournament/tuning/tune_report.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/figure/charts.hpp"
#include "tournament/format/cells.hpp"

namespace roundrobin {
namespace {

Cell value_cell(const Parameter& parameter, double value) {
  return {.text = fmt::format("{}", value),
          .datum = parameter.is_whole ? Datum(static_cast<std::int64_t>(value)) : Datum(value)};
}

NamedNumbers by_name(const Tunable& player, const Values& values) {
  NamedNumbers numbers;
  for (const Parameter& each : player.parameters())
    numbers.emplace_back(each.name, values[numbers.size()]);
  return numbers;
}

Table parameters_table(const TuneResult& result) {
  Table table{.key = "parameters",
              .title = "The values, at each quarter of the games",
              .columns = {{"name", "parameter", Align::Left},
                          {"", "range"},
                          {"low"},
                          {"high"},
                          {"whole"},
                          {"start", "start"},
                          {"", "1/4"},
                          {"", "2/4"},
                          {"", "3/4"},
                          {"value", "tuned"}}};
  for (const Parameter& each : result.tuning.player.parameters()) {
    std::vector<Cell> row = {text_cell(each.name),
                             {.text = fmt::format("{}..{}", each.low, each.high)},
                             value_cell(each, each.low),
                             value_cell(each, each.high),
                             {.datum = each.is_whole}};
    for (std::size_t quarter = 0; quarter <= 4; ++quarter) {
      const Values& values = result.path[(result.path.size() - 1) * quarter / 4].values;
      row.push_back(value_cell(each, values[table.rows.size()]));
    }
    table.rows.push_back(std::move(row));
  }
  return table;
}

std::string method(const TuneResult& result) {
  std::vector<std::string> opponents;
  opponents.reserve(result.tuning.opponents.size());
  for (const Spec& each : result.tuning.opponents) opponents.push_back(each.name());
  return fmt::format("Tuned in {} against {}, in {}.", counted(result.path.back().games, "game"),
                     opponents.empty() ? "itself" : join(opponents, ", "),
                     counted(result.path.size() - 1, "step"));
}

std::vector<std::string> findings(const TuneResult& result) {
  const Tunable& player = result.tuning.player;
  const Values& tuned = result.path.back().values;
  if (result.verdict == Verdict::H0)
    return {
        "No gain is confirmed, so keep the starting values. To look for one below --elo1, give the "
        "unconfirmed player to `sprt`."};
  if (result.verdict == Verdict::Undecided && result.can_go_on)
    return {"No gain is confirmed yet. A higher --max-games, with --resume, lets the test go on."};
  if (result.verdict == Verdict::Undecided) return {"No gain is confirmed."};
  std::vector<std::string> at_an_end;
  for (std::size_t i = 0; i < tuned.size(); ++i) {
    const Parameter& each = player.parameters()[i];
    if (const double place = each.place_of(tuned[i]); place < 0.05 || place > 0.95)
      at_an_end.push_back(each.name);
  }
  std::vector<std::string> found;
  if (!at_an_end.empty())
    found.push_back(fmt::format("A wider range may gain more for {}.", join(at_an_end, ", ")));
  found.emplace_back("The tuned values are confirmed to be stronger than the starting ones.");
  return found;
}

}  // namespace

Document report(const TuneResult& result) {
  const Tunable& player = result.tuning.player;
  const auto& [games, tuned] = result.path.back();
  const std::string spec = player.with(tuned).to_string();
  Document document{.fields = {{"spec", spec},
                               {"values", by_name(player, tuned)},
                               {"start_spec", player.with(player.start()).to_string()},
                               {"games", count_cell(games).datum}}};
  for (const auto& [key, datum] : result.test.fields) {
    if (key != "new" && key != "old")
      document.fields.emplace_back(key == "games" ? "test_games" : key, datum);
  }
  document.say(method(result));
  document.add(parameters_table(result));
  Table path{.key = "path", .columns = {{"games"}, {"values"}}};
  for (const Waypoint& each : result.path)
    path.rows.push_back({count_cell(each.games), {.datum = by_name(player, each.values)}});
  document.add(std::move(path));
  document.blocks.insert(document.blocks.end(), result.test.blocks.begin(),
                         result.test.blocks.end());
  document.say(join(findings(result), " "));
  document.blocks.emplace_back(Paragraph{
      .text = (result.verdict == Verdict::H1 ? "" : "Unconfirmed: ") + spec, .is_one_line = true});
  return document;
}

WriteUp write_up(const TuneResult& result) {
  const Tunable& player = result.tuning.player;
  Table path{.key = "values", .title = "The path", .columns = {{"games", "games"}}};
  for (const Parameter& each : player.parameters()) path.columns.push_back({each.name, each.name});
  std::vector<Curve> curves;
  for (const auto& [games, values] : result.path) {
    path.rows.push_back({count_cell(games)});
    for (std::size_t i = 0; i < values.size(); ++i) {
      const Parameter& each = player.parameters()[i];
      path.rows.back().push_back(value_cell(each, values[i]));
      add_point(curves, fmt::format("{} ({}..{})", each.name, each.low, each.high),
                {{static_cast<double>(games)}, {100 * each.place_of(values[i])}});
    }
  }
  WriteUp made{.title = "Tuning",
               .findings = {method(result), join(findings(result), " ")},
               .tables = {parameters_table(result), path},
               .origin = {{"Tuned player", player.with(result.path.back().values).to_string()},
                          {"Seed", std::to_string(result.tuning.test.seed)}}};
  made.figures.push_back(
      {.key = "path",
       .caption = fmt::format("The best guess at each value{}. Over the second half it is a mean.",
                              curves.size() > kMostCurves ? ", for the first ten" : ""),
       .plot = line_chart({"games", "games", Quantity::Scale::Whole, false},
                          {"percent_of_range", "% of its range", Quantity::Scale::Linear, false},
                          curves)});
  return made;
}

}  // namespace roundrobin
