#include "tournament/report/compare_savings.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/compare_cells.hpp"

namespace roundrobin {
namespace {

/// The players' answers in the positions of one phase.
Measurements in_phase(const Measurements& measured, Phase phase) {
  Measurements part{.game = measured.game};
  for (const Series& series : measured.series) part.series.push_back({.spec = series.spec});
  for (std::size_t index = 0; index < measured.phases.size(); ++index) {
    if (measured.phases[index] != phase) continue;
    part.games.push_back(measured.games[index]);
    for (const CompareRow& row : measured.players) {
      std::vector<Answer>& answers = part.series[row.series].answers;
      if (answers.size() < part.games.size())  // two rows may show one series
        answers.push_back(measured.series[row.series].answers[index]);
    }
  }
  return part;
}

Table phases_table(const Measurements& measured) {
  Table table{.key = "phases",
              .title = "Phase by phase",
              .columns = {{"name", "player", Align::Left},
                          {"phase", "phase", Align::Left},
                          {"positions", "positions"},
                          {"boards_a_move", "boards"},
                          {"branching_factor", "branching"},
                          {"saving", "saving"},
                          {"", "95%"},
                          {"seconds_a_move", "time"}},
              .label_columns = 2,
              .spare = {"positions", "branching"}};
  add_interval_columns({"saving"}, table);
  for (std::size_t phase = 0; phase < kPhaseNames.size(); ++phase) {
    const Measurements part = in_phase(measured, static_cast<Phase>(phase));
    if (part.games.empty()) continue;
    for (const CompareRow& row : measured.players) {
      const Series& own = part.series[row.series];
      const auto saving =
          complement(boards_ratio(part, own, part.series[measured.players[0].series]));
      table.rows.push_back({text_cell(row.name), text_cell(std::string(kPhaseNames[phase])),
                            count_cell(part.games.size()), amount_cell(mean_boards(own)),
                            amount_cell(branching_factor(mean_boards(own), row.depth)),
                            share_cell(saving), interval_cell(saving),
                            duration_cell(mean_seconds(own))});
      add_interval_cells({saving}, table.rows.back());
    }
  }
  hide_unknown_columns(table);
  return table;
}

Table minimal_table(const Measurements& measured) {
  Table table{.key = "minimal",
              .title = "Against the minimal tree",
              .columns = {{"name", "player", Align::Left},
                          {"depth", "depth"},
                          {"boards_a_move", "boards"},
                          {"minimal_boards_a_move", "minimal"},
                          {"over_minimal", "times that"},
                          {"", "95%"}}};
  add_interval_columns({"over_minimal"}, table);
  for (const CompareRow& row : measured.players) {
    const Series& own = measured.series[row.series];
    const auto ratio = over_minimal(measured, own);
    if (!ratio) continue;
    const auto& interval = ratio->interval;
    const std::string range =
        interval ? amount_cell(interval->low).text + '-' + amount_cell(interval->high).text : "-";
    table.rows.push_back({text_cell(row.name), count_cell(row.depth), amount_cell(mean_boards(own)),
                          amount_cell(plain_mean(own, &Answer::minimal_boards)),
                          amount_cell(ratio->value), Cell{.text = range}});
    add_interval_cells({ratio}, table.rows.back());
  }
  return table;
}

Table techniques_table(const Measurements& measured) {
  Table table{.key = "techniques",
              .title = "Technique by technique",
              .columns = {{"name", "search", Align::Left},
                          {"spec"},
                          {"depth", "depth"},
                          {"boards_a_move", "boards"},
                          {"saving", "saving"},
                          {"", "95%"},
                          {"boards_ratio", "of plain"},
                          {"", "of plain 95%"},
                          {"over_minimal", "times minimal"},
                          {"seconds_a_move", "time"}},
              .spare = {"of plain 95%", "depth"}};
  add_interval_columns({"saving", "boards_ratio", "over_minimal"}, table);
  for (const CompareRow& row : measured.techniques) {
    const Series& own = measured.series[row.series];
    const auto saving = row.twin
                            ? complement(boards_ratio(measured, own, measured.series[*row.twin]))
                            : std::nullopt;
    const auto left = boards_ratio(measured, own, measured.series[measured.techniques[0].series]);
    const auto ratio = over_minimal(measured, own);
    table.rows.push_back({text_cell(row.name), text_cell(own.spec), count_cell(row.depth),
                          amount_cell(mean_boards(own)), share_cell(saving), interval_cell(saving),
                          share_cell(left), interval_cell(left),
                          amount_cell(ratio ? std::optional(ratio->value) : std::nullopt),
                          duration_cell(mean_seconds(own))});
    add_interval_cells({saving, left, ratio}, table.rows.back());
  }
  return table;
}

Table budgets_table(const Measurements& measured) {
  Table table{.key = "budgets",
              .title = "Budget by budget",
              .columns = {{"name", "player", Align::Left},
                          {"budget", "budget"},
                          {"boards_a_move", "expansions"},
                          {"optimal", "maximum"},
                          {"", "95%"},
                          {"seconds_a_move", "time"}},
              .label_columns = 2};
  add_interval_columns({"optimal"}, table);
  for (const CompareRow& row : measured.budgets) {
    const Series& own = measured.series[row.series];
    const auto optimal = share_at_maximum(measured, own);
    table.rows.push_back({text_cell(row.name), count_cell(budget_of(own)),
                          amount_cell(mean_boards(own)), share_cell(optimal),
                          interval_cell(optimal), duration_cell(mean_seconds(own))});
    add_interval_cells({optimal}, table.rows.back());
  }
  return table;
}

}  // namespace

std::vector<Table> savings_tables(const Measurements& measured) {
  return {phases_table(measured), minimal_table(measured), techniques_table(measured),
          budgets_table(measured)};
}

std::string savings_legend(const Measurements& measured) {
  std::vector<std::string> sentences;
  if (!measured.phases.empty())
    sentences.emplace_back("Each phase is a third of the game's squares, cells or seeds.");
  if (!minimal_table(measured).rows.empty())
    sentences.emplace_back(
        "The minimal tree, after Knuth and Moore, has the boards that alpha-beta would make if it "
        "always tried a best move or a refutation first. A table can go below it.");
  if (!measured.techniques.empty())
    sentences.emplace_back(
        "A technique's saving is its share of the boards that the rows above left; mtdf takes the "
        "place of negascout.");
  return join(sentences, " ");
}

std::vector<Column> tidy_columns() {
  return {{"id"},          {"position"}, {"game"},           {"phase"},         {"player"},
          {"spec"},        {"depth"},    {"move"},           {"value"},         {"boards"},
          {"evaluations"}, {"cutoffs"},  {"minimal_boards"}, {"depth_reached"}, {"nanoseconds"}};
}

std::vector<Cell> tidy_row(const Measurements& measured, std::size_t position,
                           const CompareRow& row) {
  const Series& series = measured.series[row.series];
  const Answer& answer = series.answers[position];
  return {count_cell(position),
          text_cell(measured.positions[position]),
          count_cell(measured.games[position]),
          measured.phases.empty() ? Cell{} : text_cell(name_of(measured.phases[position])),
          text_cell(row.name),
          text_cell(series.spec),
          count_cell(row.depth),
          text_cell(answer.move),
          answer.value ? Cell{.datum = std::int64_t{*answer.value}} : Cell{},
          count_cell(answer.boards),
          count_cell(answer.evaluations),
          count_cell(answer.cutoffs),
          count_cell(answer.minimal_boards),
          count_cell(answer.depth_reached),
          count_cell(answer.nanoseconds)};
}

}  // namespace roundrobin
