#include "tournament/report/compare_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "tournament/format/cells.hpp"
#include "tournament/report/compare_cells.hpp"
#include "tournament/report/compare_savings.hpp"

namespace roundrobin {
namespace {

using Figure = std::optional<double>;

std::optional<bool> same_move(const Answer& own, const Answer& other) {
  return own.move == other.move;
}

std::optional<bool> is_tied(const Answer& own, const Answer& /*other*/) {
  return own.best_moves ? std::optional(*own.best_moves > 1) : std::nullopt;
}

std::optional<bool> is_among_best(const Answer& own, const Answer& /*other*/) {
  return own.is_among_best;
}

std::string measured_text(const Measured& share, std::string_view of_what) {
  const auto& interval = share.interval;
  return fmt::format("{}{}{}", percent(share.value), of_what,
                     interval ? fmt::format(" (95% interval {} to {})", percent(interval->low),
                                            percent(interval->high))
                              : "");
}

std::string share_text(const Measurements& measured, const Measured& share) {
  return share.value == 1 ? "all " + counted(playable_positions(measured), "position")
                          : measured_text(share, " of positions");
}

double seconds_at(const Series& series, double quantile) {
  std::vector<Count> times;
  times.reserve(series.answers.size());
  for (const Answer& answer : series.answers) times.push_back(answer.nanoseconds);
  std::ranges::sort(times);
  return static_cast<double>(
             times[static_cast<std::size_t>(quantile * static_cast<double>(times.size() - 1))]) /
         1e9;
}

std::vector<Cell> trial_row(const Measurements& measured, const CompareRow& row,
                            const CompareRow& first) {
  const Series& own = measured.series[row.series];
  const Series& reference = measured.series[first.series];
  const auto boards = boards_ratio(measured, own, reference);
  const auto saving = complement(boards);
  const auto moves = share_of(measured, own, reference, same_move);
  const auto values = share_of(measured, own, reference, same_value);
  const auto optimal = share_at_maximum(measured, own);
  const auto time = time_ratio(measured, own, reference);
  const Figure scalar = plain_mean(own, &Answer::scalar_nanoseconds);
  std::vector<Cell> cells = {
      text_cell(row.name),
      text_cell(own.spec),
      count_cell(row.depth),
      amount_cell(plain_mean(own, &Answer::moves_found)),
      count_cell(total(own, &Answer::boards)),
      amount_cell(mean_boards(own)),
      count_cell(total(own, &Answer::evaluations)),
      amount_cell(plain_mean(own, &Answer::evaluations)),
      count_cell(total(own, &Answer::cutoffs)),
      amount_cell(plain_mean(own, &Answer::cutoffs)),
      amount_cell(branching_factor(mean_boards(own), row.depth)),
      share_cell(saving),
      share_cell(moves),
      share_cell(values),
      share_cell(optimal),
      duration_cell(mean_seconds(own) * static_cast<double>(own.answers.size())),
      duration_cell(mean_seconds(own)),
      duration_cell(seconds_at(own, 0.1)),
      duration_cell(seconds_at(own, 0.9)),
      duration_cell(scalar ? Figure(*scalar / 1e9) : std::nullopt),
      share_cell(time),
      interval_cell(time),
      count_cell(own.repeats),
      share_cell(boards)};
  add_interval_cells({boards, saving, moves, values, optimal, time}, cells);
  cells.push_back(amount_cell(plain_mean(own, &Answer::depth_reached)));
  return cells;
}

/// Each row is set against the first or, with `by_depth`, the first of its depth.
Table trial_table(const Measurements& measured, const std::vector<CompareRow>& rows,
                  bool by_depth) {
  const bool finds_moves = total(measured.series.front(), &Answer::moves_found).has_value();
  Table table{.columns = {{"name", "player", Align::Left},
                          {"spec"},
                          {"depth", "depth"},
                          {"moves_found", "moves found"},
                          {"boards"},
                          {"boards_a_move", finds_moves ? "expansions" : "boards"},
                          {"evaluations"},
                          {"evaluations_a_move", "evals"},
                          {"cutoffs"},
                          {"cutoffs_a_move", "cut-offs"},
                          {"branching_factor", "branching"},
                          {"saving", "saving"},
                          {"same_move", "same move"},
                          {"same_value", "same value"},
                          {"optimal", "maximum"},
                          {"seconds"},
                          {"seconds_a_move", "time"},
                          {"seconds_10th_percentile", "10%"},
                          {"seconds_90th_percentile", "90%"},
                          {"scalar_seconds_a_move", "scalar"},
                          {"time_ratio", "time ratio"},
                          {"", "time 95%"},
                          {"repeats"},
                          {"boards_ratio"}},
              .label_columns = by_depth ? 2U : 1U,
              .spare = {"10%", "90%", "same value", "same move", "evals", "cut-offs", "time 95%",
                        "time ratio", "moves found", "branching"}};
  add_interval_columns(
      {"boards_ratio", "saving", "same_move", "same_value", "optimal", "time_ratio"}, table);
  table.columns.push_back({"depth_reached", "depth reached"});
  for (const CompareRow& row : rows)
    table.rows.push_back(trial_row(
        measured, row,
        by_depth ? *std::ranges::find(rows, row.depth, &CompareRow::depth) : rows.front()));
  hide_unknown_columns(table);
  return table;
}

std::string against_first(const Measurements& measured, const CompareRow& row) {
  const CompareRow& first = measured.players.front();
  const Series& own = measured.series[row.series];
  const Series& reference = measured.series[first.series];
  const auto moves = share_of(measured, own, reference, same_move);
  if (!moves)
    return fmt::format("No position has a play that could tell {} from {}.", row.name, first.name);
  std::string text = fmt::format("{} chose the move of {} in {}", row.name, first.name,
                                 share_text(measured, *moves));
  if (const auto values = share_of(measured, own, reference, same_value);
      values && own.answers[0].value)
    text += ", and found its value in " + share_text(measured, *values);
  if (const auto boards = boards_ratio(measured, own, reference))
    text += fmt::format(". It needed {} of the boards", measured_text(*boards, ""));
  return text + '.';
}

std::optional<std::string> about_ties(const Measurements& measured, const CompareRow& row) {
  const Series& own = measured.series[row.series];
  const auto tied = share_of(measured, own, own, is_tied);
  const auto sound = share_of(measured, own, own, is_among_best);
  if (!row.twin || !tied || !sound) return std::nullopt;
  const auto boards = boards_ratio(measured, own, measured.series[*row.twin]);
  return fmt::format(
      "For {}, several moves tied for best in {}. Its random pick was among the best in {}, for {} "
      "of the boards that taking the first needs.",
      row.name, share_text(measured, *tied), share_text(measured, *sound),
      boards ? measured_text(*boards, "") : "all");
}

}  // namespace

Table compare_players_table(const Measurements& measured) {
  return named(trial_table(measured, measured.players, false), "players", "Means for one position");
}

Table compare_depths_table(const Measurements& measured) {
  return named(trial_table(measured, measured.depths, true), "depths", "Depth by depth");
}

Table compare_ties_table(const Measurements& measured) {
  Table table{.key = "ties",
              .title = "Random ties, against taking the first best move",
              .columns = {{"name", "player", Align::Left},
                          {"depth", "depth"},
                          {"tied", "ties in"},
                          {"best_moves", "best moves"},
                          {"among_best", "pick among best"},
                          {"boards_ratio", "boards"},
                          {"", "95%"},
                          {"time_ratio", "time"},
                          {"", "time 95%"}},
              .label_columns = 2,
              .spare = {"time 95%", "time", "best moves"}};
  add_interval_columns({"tied", "among_best", "boards_ratio", "time_ratio"}, table);
  std::vector<CompareRow> rows = measured.depths;
  std::ranges::copy_if(measured.players, std::back_inserter(rows),
                       [](const CompareRow& each) { return !each.depth; });
  for (const CompareRow& row : rows) {
    if (!row.twin) continue;
    const Series& own = measured.series[row.series];
    const Series& twin = measured.series[*row.twin];
    const auto tied = share_of(measured, own, own, is_tied);
    const auto sound = share_of(measured, own, own, is_among_best);
    const auto boards = boards_ratio(measured, own, twin);
    const auto time = time_ratio(measured, own, twin);
    table.rows.push_back({text_cell(row.name), count_cell(row.depth), share_cell(tied),
                          amount_cell(plain_mean(own, &Answer::best_moves)), share_cell(sound),
                          share_cell(boards), interval_cell(boards), share_cell(time),
                          interval_cell(time)});
    add_interval_cells({tied, sound, boards, time}, table.rows.back());
  }
  return table;
}

Table compare_findings_table(const Measurements& measured) {
  const CompareRow& first = measured.players.front();
  const Series& reference = measured.series[first.series];
  Table table{
      .title = fmt::format("Against {}: how often each agrees, and at what cost", first.name),
      .columns = {{"name", "player", Align::Left},
                  {"same_move", "same move"},
                  {"", "move 95%"},
                  {"same_value", "same value"},
                  {"", "value 95%"},
                  {"boards_ratio", "share of boards"},
                  {"", "95%"}},
      .spare = {"value 95%", "move 95%"}};
  add_interval_columns({"same_move", "same_value", "boards_ratio"}, table);
  for (std::size_t index = 1; index < measured.players.size(); ++index) {
    const CompareRow& row = measured.players[index];
    const Series& own = measured.series[row.series];
    const std::vector figures = {
        share_of(measured, own, reference, same_move),
        own.answers[0].value ? share_of(measured, own, reference, same_value) : std::nullopt,
        boards_ratio(measured, own, reference)};
    std::vector<Cell>& cells = table.rows.emplace_back(1, text_cell(row.name));
    for (const std::optional<Measured>& figure : figures)
      cells.insert(cells.end(), {share_cell(figure), interval_cell(figure)});
    add_interval_cells(figures, cells);
  }
  hide_unknown_columns(table);
  return table;
}

std::vector<std::string> compare_findings(const Measurements& measured) {
  constexpr std::size_t kMostPlayersTold = 6;
  std::vector<std::string> findings;
  for (std::size_t index = 0; index < std::min(measured.players.size(), kMostPlayersTold);
       ++index) {
    if (index > 0) findings.push_back(against_first(measured, measured.players[index]));
    if (const auto ties = about_ties(measured, measured.players[index])) findings.push_back(*ties);
  }
  return findings;
}

std::vector<std::string> compare_legends(const Measurements& measured, bool is_brief) {
  std::string legend = fmt::format(
      "Boards are the positions looked at. Saving (of boards), same move and same value are "
      "against {}{}.",
      measured.players.front().name,
      measured.depths.empty() || is_brief ? ""
                                          : " or, depth by depth, the first row of that depth");
  if (!measured.depths.empty())
    legend += " Branching is the number of moves per position that would give those boards.";
  if (measured.exact)
    legend +=
        " Maximum is the share of positions where the value is the highest possible. Boards are "
        "compared only between players that count the same thing.";
  if (const Count playable = playable_positions(measured); playable < measured.positions.size())
    legend += fmt::format(" Shares are of the {} with a play.", counted(playable, "position"));
  if (measured.games.back() + 1 < ClusteredMean::kFewestClusters)
    legend += " Ratios have no interval, since the positions come from fewer than ten games.";

  const std::string& path = measured.segment.code_path;
  std::string times = fmt::format(
      "Times are for one thread{}, {}{}.", path.empty() ? "" : " on the " + path + " path",
      measured.has_cpu_times ? "in CPU time, and medians of repeats where they are short"
                             : "by the wall clock",
      is_brief ? "" : "; any columns 10% and 90% are their percentiles over the positions");
  if (measured.was_busy) times += fmt::format(" {}.", kBusyWarning);
  if (measured.game == "othello" && !measured.depths.empty() && path != "scalar")
    times += fmt::format(" In Othello, vector lanes help minimax more than alpha-beta{}.",
                         measured.series.front().answers.front().scalar_nanoseconds
                             ? "; scalar is the time without them"
                             : "");
  std::vector<std::string> legends = {
      legend, is_brief && measured.techniques.empty() ? "" : savings_legend(measured), times};
  std::erase(legends, "");
  return legends;
}

Document report(const Measurements& measured, bool is_brief) {
  Document document{
      .fields = {{"game", measured.game},
                 {"positions", count_cell(measured.positions.size()).datum},
                 {"code_path", measured.segment.code_path},
                 {"playable_positions", count_cell(playable_positions(measured)).datum},
                 {"busy", measured.was_busy}}};
  document.say(fmt::format("{}: {} on {}", measured.game,
                           counted(measured.players.size(), "player"),
                           counted(measured.positions.size(), "position")));
  document.add(compare_players_table(measured));
  document.add(compare_findings_table(measured));
  if (!is_brief) document.add(compare_depths_table(measured));
  document.add(compare_ties_table(measured));
  for (Table& table : savings_tables(measured)) {
    if (!is_brief || table.key == "techniques") document.add(std::move(table));
  }
  for (const std::string& legend : compare_legends(measured, is_brief)) document.say(legend);
  return document;
}

}  // namespace roundrobin
