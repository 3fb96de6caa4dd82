#include "tournament/report/trials_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "tournament/report/cells.hpp"
#include "tournament/stats/mean.hpp"

namespace roundrobin {
namespace {

using Figure = std::optional<double>;

std::optional<Count> total(const Series& series, std::optional<Count> Answer::* field) {
  std::optional<Count> sum = 0;
  for (const Answer& answer : series.answers) add_boards(sum, answer.*field);
  return sum;
}

Figure mean_of(const Series& series, std::optional<Count> Answer::* field) {
  const std::optional<Count> sum = total(series, field);
  if (!sum) return std::nullopt;
  return static_cast<double>(*sum) / static_cast<double>(series.answers.size());
}

Figure ratio(Figure part, Figure whole) {
  return part && whole && *whole > 0 ? Figure(*part / *whole) : std::nullopt;
}

/// The positions where something holds of two series' answers, if it can be said of them all.
std::optional<Sample> agreement(
    const Series& series, const Series& other,
    const std::function<std::optional<bool>(const Answer&, const Answer&)>& holds) {
  Sample sample;
  for (std::size_t i = 0; i < series.answers.size(); ++i) {
    const std::optional<bool> answer = holds(series.answers[i], other.answers[i]);
    if (!answer) return std::nullopt;
    sample.add(1, *answer ? 2 : 0);
  }
  return sample;
}

std::optional<bool> same_move(const Answer& own, const Answer& other) {
  return own.move == other.move;
}

std::optional<bool> same_value(const Answer& own, const Answer& other) {
  if (own.value.has_value() != other.value.has_value()) return std::nullopt;
  return own.value == other.value;
}

std::optional<bool> is_tied(const Answer& own, const Answer& /*other*/) {
  return own.best_moves ? std::optional(*own.best_moves > 1) : std::nullopt;
}

std::optional<bool> is_among_best(const Answer& own, const Answer& /*other*/) {
  return own.is_among_best;
}

Cell share_cell(const std::optional<Sample>& sample) {
  return percent_cell(sample ? Figure(sample->score()) : std::nullopt);
}

std::string share_text(const Sample& sample) {
  if (sample.score() == 1) return "all " + counted(static_cast<Count>(sample.games()), "position");
  const Estimate estimate = binomial_estimate(sample.score(), sample.games());
  return fmt::format("{} of positions (95% interval {} to {})", percent(estimate.score),
                     percent(estimate.low), percent(estimate.high));
}

/// The boards of one series as a share of another's, with the interval that the positions allow.
std::optional<std::string> boards_text(const Series& series, const Series& other) {
  if (!ratio(mean_boards(series), mean_boards(other))) return std::nullopt;
  ClusteredMean share;
  for (std::size_t i = 0; i < series.answers.size(); ++i) {
    share.add(static_cast<double>(series.answers[i].boards.value_or(0)),
              static_cast<double>(other.answers[i].boards.value_or(0)));
  }
  const double margin = share.margin().value_or(0);
  return percent(share.mean()) + (margin > 0
                                      ? fmt::format(" (95% interval {} to {})",
                                                    percent(std::max(0.0, share.mean() - margin)),
                                                    percent(share.mean() + margin))
                                      : "");
}

/// The b for which b + b^2 + ... + b^depth is the boards.
Figure branching_factor(Figure boards, std::optional<Count> depth) {
  if (!boards || !depth) return std::nullopt;
  double low = 0;
  double high = *boards;
  for (int halving = 0; halving < 100; ++halving) {
    const double middle = (low + high) / 2;
    double sum = 0;
    for (Count ply = 0; ply < *depth; ++ply) sum = (sum + 1) * middle;
    (sum < *boards ? low : high) = middle;
  }
  return low;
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

std::vector<Cell> trial_row(const Trials& trials, const Contender& row, const Contender& first) {
  const Series& own = trials.series[row.series];
  const Series& reference = trials.series[first.series];
  const Figure share = ratio(mean_boards(own), mean_boards(reference));
  return {text_cell(row.name),
          text_cell(own.spec),
          count_cell(row.depth),
          amount_cell(mean_of(own, &Answer::moves_found)),
          count_cell(total(own, &Answer::boards)),
          amount_cell(mean_boards(own)),
          count_cell(total(own, &Answer::evaluations)),
          amount_cell(mean_of(own, &Answer::evaluations)),
          count_cell(total(own, &Answer::cutoffs)),
          amount_cell(mean_of(own, &Answer::cutoffs)),
          amount_cell(branching_factor(mean_boards(own), row.depth)),
          percent_cell(share ? Figure(1 - *share) : std::nullopt),
          share_cell(agreement(own, reference, same_move)),
          share_cell(agreement(own, reference, same_value)),
          share_cell(trials.exact ? agreement(own, trials.series[*trials.exact], same_value)
                                  : std::nullopt),
          duration_cell(mean_seconds(own) * static_cast<double>(own.answers.size())),
          duration_cell(mean_seconds(own)),
          duration_cell(seconds_at(own, 0.1)),
          duration_cell(seconds_at(own, 0.9)),
          duration_cell(ratio(mean_of(own, &Answer::scalar_nanoseconds), 1e9))};
}

/// Each row is set against the first or, with `by_depth`, the first of its depth.
Table trial_table(const Trials& trials, const std::vector<Contender>& rows, bool by_depth) {
  const bool finds_moves = total(trials.series.front(), &Answer::moves_found).has_value();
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
                          {"scalar_seconds_a_move", "scalar"}},
              .label_columns = by_depth ? 2U : 1U};
  for (const Contender& row : rows)
    table.rows.push_back(trial_row(
        trials, row,
        by_depth ? *std::ranges::find(rows, row.depth, &Contender::depth) : rows.front()));
  hide_unknown_columns(table);
  return table;
}

std::string against_first(const Trials& trials, const Contender& row) {
  const Contender& first = trials.players.front();
  const Series& own = trials.series[row.series];
  const Series& reference = trials.series[first.series];
  std::string text =
      fmt::format("{} chose the move of {} in {}", row.name, first.name,
                  share_text(agreement(own, reference, same_move).value_or(Sample())));
  if (const auto values = agreement(own, reference, same_value); values && own.answers[0].value)
    text += ", and found its value in " + share_text(*values);
  if (const auto boards = boards_text(own, reference))
    text += fmt::format(". It needed {} of the boards", *boards);
  return text + '.';
}

std::optional<std::string> about_ties(const Trials& trials, const Contender& row) {
  const Series& own = trials.series[row.series];
  const auto tied = agreement(own, own, is_tied);
  const auto sound = agreement(own, own, is_among_best);
  if (!row.twin || !tied || !sound) return std::nullopt;
  return fmt::format(
      "For {}, several moves tied for best in {}. Its random pick was among the best in {}, for {} "
      "of the "
      "boards that taking the first needs.",
      row.name, share_text(*tied), share_text(*sound),
      boards_text(own, trials.series[*row.twin]).value_or("all"));
}

}  // namespace

std::optional<double> mean_boards(const Series& series) { return mean_of(series, &Answer::boards); }

double mean_seconds(const Series& series) {
  double sum = 0;
  for (const Answer& answer : series.answers) sum += static_cast<double>(answer.nanoseconds);
  return sum / 1e9 / static_cast<double>(series.answers.size());
}

Table trial_players_table(const Trials& trials) {
  return named(trial_table(trials, trials.players, false), "players", "Means for one position");
}

Table trial_depths_table(const Trials& trials) {
  return named(trial_table(trials, trials.depths, true), "depths", "Depth by depth");
}

Table trial_ties_table(const Trials& trials) {
  Table table{.key = "ties",
              .title = "Random ties, against taking the first best move",
              .columns = {{"name", "player", Align::Left},
                          {"depth", "depth"},
                          {"tied", "ties in"},
                          {"best_moves", "best moves"},
                          {"among_best", "pick among best"},
                          {"boards_ratio", "boards"},
                          {"time_ratio", "time"}}};
  std::vector<Contender> rows = trials.depths;
  std::ranges::copy_if(trials.players, std::back_inserter(rows),
                       [](const Contender& each) { return !each.depth; });
  for (const Contender& row : rows) {
    if (!row.twin) continue;
    const Series& own = trials.series[row.series];
    const Series& twin = trials.series[*row.twin];
    table.rows.push_back({text_cell(row.name), count_cell(row.depth),
                          share_cell(agreement(own, own, is_tied)),
                          amount_cell(mean_of(own, &Answer::best_moves)),
                          share_cell(agreement(own, own, is_among_best)),
                          percent_cell(ratio(mean_boards(own), mean_boards(twin))),
                          percent_cell(ratio(mean_seconds(own), mean_seconds(twin)))});
  }
  return table;
}

std::vector<std::string> trial_findings(const Trials& trials) {
  constexpr std::size_t kMostPlayersTold = 6;
  std::vector<std::string> findings;
  for (std::size_t index = 0; index < std::min(trials.players.size(), kMostPlayersTold); ++index) {
    if (index > 0) findings.push_back(against_first(trials, trials.players[index]));
    if (const auto ties = about_ties(trials, trials.players[index])) findings.push_back(*ties);
  }
  return findings;
}

std::vector<std::string> trial_legends(const Trials& trials) {
  std::string legend = fmt::format("Saving (of boards), same move and same value are against {}",
                                   trials.players.front().name);
  legend += trials.depths.empty() ? "."
                                  : " or, depth by depth, the first row of that depth. Branching "
                                    "is the b for which b + b^2 + ... + "
                                    "b^depth is the boards.";
  if (trials.exact)
    legend += " Maximum is the share of positions where the value is the highest possible.";
  return {
      legend,
      fmt::format("Times are for one thread on the {} path; 10% and 90% are their percentiles.{}",
                  trials.stint.code_path,
                  trials.depths.empty() || trials.stint.code_path == "scalar"
                      ? ""
                      : " Vector lanes help minimax more than alpha-beta; scalar (--scalar) is the "
                        "time without them.")};
}

Document report(const Trials& trials) {
  Document document{.fields = {{"game", trials.game},
                               {"positions", count_cell(trials.positions.size()).datum},
                               {"code_path", trials.stint.code_path}}};
  document.say(fmt::format("{}: {} on {}", trials.game, counted(trials.players.size(), "player"),
                           counted(trials.positions.size(), "position")));
  document.add(trial_players_table(trials));
  document.add(trial_depths_table(trials));
  document.add(trial_ties_table(trials));
  for (const std::string& legend : trial_legends(trials)) document.say(legend);
  for (const std::string& finding : trial_findings(trials)) document.say(finding);
  return document;
}

}  // namespace roundrobin
