#include "tournament/history/history_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/format/fit.hpp"
#include "tournament/history/commit_chart.hpp"
#include "tournament/report/quantities.hpp"
#include "tournament/stats/rounding.hpp"
#include "tournament/text/json.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

std::string name_of(Step step) {
  return std::array{"first", "identical", "changed", "stronger", "weaker", "forfeits", "broken"}
      [static_cast<std::size_t>(step)];
}

std::optional<std::string> name_of(SpeedStep speed) {
  if (speed == SpeedStep::None) return std::nullopt;
  return speed == SpeedStep::Slower ? "slower" : "faster";
}

/// `lower` or `upper`, if its Elo is only such a bound.
std::optional<std::string> bound_of(const Revision& revision) {
  if (revision.sample.score() == 1) return "lower";
  return revision.sample.score() == 0 ? std::optional("upper") : std::nullopt;
}

EloChange rating_of(const Revision& revision) {
  const Estimate score = revision.sample.estimate();
  return {.elo = revision.elo_at(score.score),
          .low = revision.elo_at(score.low),
          .high = revision.elo_at(score.high)};
}

EloChange change_of(const Revision& revision) {
  return revision.step == Step::Identical ? EloChange{.elo = 0, .low = 0, .high = 0}
                                          : revision.paired.change();
}

std::vector<Cell> commit_row(const Revision& revision, bool is_kept) {
  const Commit& commit = revision.commit;
  const auto speed = name_of(revision.speed);
  std::vector<Cell> row = {{.text = commit.short_id(), .datum = commit.id},
                           {.text = name_of(revision.step) + (speed ? ", " + *speed : ""),
                            .datum = name_of(revision.step)},
                           text_cell(speed)};
  const auto add = [&](bool is_known, std::vector<Cell> cells) {
    if (!is_known) cells.assign(cells.size(), text_cell(std::nullopt));
    row.insert(row.end(), cells.begin(), cells.end());
  };
  const EloChange rating = rating_of(revision);
  EloChange shown = rating;
  if (const auto bound = bound_of(revision)) (bound == "lower" ? shown.high : shown.low).reset();
  add(revision.games.has_value(), {elo_cell(rating.elo),
                                   {.text = interval_text(shown)},
                                   elo_cell(rating.low),
                                   elo_cell(rating.high),
                                   text_cell(bound_of(revision)),
                                   percent_cell(revision.sample.score()),
                                   count_cell(static_cast<Count>(revision.sample.games())),
                                   count_cell(revision.forfeits),
                                   amount_cell(revision.boards_per_move),
                                   duration_cell(revision.seconds_per_move),
                                   data_cell(revision.slowdown)});
  const EloChange change = change_of(revision);
  add(revision.paired.rounds() > 1,
      {elo_cell(change.elo), elo_cell(change.low), elo_cell(change.high),
       data_cell(revision.paired.p_of_change())});
  add(true, {text_cell(commit.date),
             {.text = shortened(printable(commit.subject), 50, terminal_columns),
              .datum = commit.subject},
             text_cell(revision.failure ? std::optional(revision.failure->cause) : std::nullopt),
             text_cell(revision.games && is_kept ? std::optional(revision.games->path.string())
                                                 : std::nullopt)});
  return row;
}

Table commits_table(const HistoryResult& result) {
  Table table{.key = "commits",
              .title = "Commits, oldest first",
              .columns = {{"commit", "commit", Align::Left},
                          {"status", "step", Align::Left},
                          {"speed"},
                          {"elo", "elo"},
                          {"", "95%"},
                          {"elo_low"},
                          {"elo_high"},
                          {"elo_bound"},
                          {"score"},
                          {"games"},
                          {"forfeits"},
                          {"boards_a_move", "boards"},
                          {"seconds_a_move", "time"},
                          {"slowdown"},
                          {"elo_change"},
                          {"elo_change_low"},
                          {"elo_change_high"},
                          {"p_value"},
                          {"date"},
                          {"subject", "subject", Align::Left},
                          {"cause"},
                          {"folder"}},
              .spare = {"boards"}};
  for (const Revision& each : result.revisions)
    table.rows.push_back(commit_row(each, result.plan.plan.saves_by_date));
  hide_unknown_columns(table);
  return table;
}

/// Empty if nothing came of it.
std::string step_account(const Revision& revision) {
  std::vector<std::string> events;
  if (revision.failure) events.push_back(revision.failure->cause);
  if (revision.step == Step::Stronger || revision.step == Step::Weaker) {
    const EloChange change = revision.paired.change();
    events.push_back(fmt::format("is {}: {} Elo ({})", name_of(revision.step),
                                 signed_whole(change.elo), interval_text(change)));
  }
  if (revision.forfeits > 0 && revision.step != Step::Identical)
    events.push_back("forfeits " + counted(revision.forfeits, "game"));
  if (revision.speed != SpeedStep::None)
    events.push_back(
        fmt::format("takes {:.2f} times as long per move", revision.slowdown.value_or(0)));
  if (events.empty()) return {};
  return fmt::format("{} ({}) {}.", revision.commit.short_id(), revision.commit.subject,
                     join(events, ", and "));
}

std::string history_method(const HistoryResult& result) {
  return fmt::format(
      "{} at each commit of {}, against {}. Elo is against the opponents together; boards and time "
      "are per move. Each step is from the last commit that could play.",
      result.plan.player, result.plan.revisions, join(result.plan.plan.players, ", "));
}

std::vector<std::string> history_findings(const HistoryResult& result) {
  std::vector<std::string> found;
  for (const Revision& each : result.revisions) {
    if (std::string text = step_account(each); !text.empty()) found.push_back(std::move(text));
  }
  if (result.revisions.size() == 1) {
    found.emplace_back("One commit has no step. The range OLD^..NEW includes OLD.");
  } else if (found.empty()) {
    found.emplace_back("No step is significant.");
  }
  if (const auto& overall = result.overall; overall && overall->slowdown) {
    const EloChange change = change_of(*overall);
    found.push_back(fmt::format(
        "From the first to the last: {} Elo ({}), and {:.2f} times the time per move.",
        signed_whole(change.elo), interval_text(change), overall->slowdown.value_or(0)));
  }
  const auto count = [&](Step step) {
    return std::ranges::count(result.revisions, step, &Revision::step);
  };
  if (count(Step::Identical) > 0 &&
      count(Step::Identical) + count(Step::Broken) + 1 == std::ssize(result.revisions))
    found.emplace_back(
        "Every commit plays identically. If they should not, give --player by relative paths, "
        "which are those of each commit.");
  if (std::ranges::any_of(result.revisions,
                          [](const Revision& each) { return bound_of(each).has_value(); }))
    found.emplace_back(
        "A commit won or lost every game, so its Elo is only a bound; opponents nearer its "
        "strength would show more.");
  return found;
}

std::vector<Illustration> commit_figures(const std::vector<Revision>& revisions) {
  std::vector<CommitPoint> strength;
  std::vector<CommitPoint> time;
  std::vector<CommitPoint> boards;
  for (const Revision& each : revisions) {
    const CommitPoint plain{.name = each.commit.short_id(),
                            .tip = printable(each.commit.subject),
                            .is_broken = !each.games};
    CommitPoint& rated = strength.emplace_back(plain);
    CommitPoint& timed = time.emplace_back(plain);
    boards.emplace_back(plain).value =
        each.boards_per_move > 0.0 ? each.boards_per_move : std::nullopt;
    if (!each.games) continue;
    const EloChange rating = rating_of(each);
    rated.value = rating.elo;
    rated.interval = {.low = rating.low.value_or(0), .high = rating.high.value_or(0)};
    if (each.step == Step::Stronger || each.step == Step::Weaker)
      rated.step = {.text = signed_whole(each.paired.change().elo),
                    .is_gain = each.step == Step::Stronger};
    timed.value = each.seconds_per_move;
    if (const Measured own = each.times.measured(); timed.value && own.value > 0)
      timed.interval = own.times(*timed.value / own.value).interval;
    if (each.speed != SpeedStep::None)
      timed.step = {.text = fmt::format("×{:.2f}", each.slowdown.value_or(0)),
                    .is_gain = each.speed == SpeedStep::Faster};
  }
  return {{.key = "strength",
           .caption = "Strength against the opponents. A triangle marks a "
                      "significant step, and × a commit that could not play.",
           .plot = commit_chart({"elo", "Elo"}, strength)},
          {.key = "time",
           .caption = fmt::format("Time per move. A triangle marks a change of "
                                  "over {:g} times that is not mere noise.",
                                  kNotableSlowdown),
           .plot = commit_chart(time_axis(), time)},
          {.key = "boards",
           .caption = "Boards generated per move.",
           .plot = commit_chart(boards_axis(), boards)}};
}

/// The action keeps a history of its own, so these are of the newest commit. It compares by ratios,
/// which suit a score and not a rating.
void write_benchmarks(const Revision& newest, const std::filesystem::path& folder) {
  Json strength = Json::array();
  Json cost = Json::array();
  if (newest.games) {
    const Estimate score = newest.sample.estimate();
    strength.push_back({{"name", "Score"},
                        {"unit", "%"},
                        {"value", written(100 * score.score)},
                        {"range", percent_range(score.low, score.high)},
                        {"extra", signed_whole(rating_of(newest).elo) + " Elo"}});
  }
  if (const auto reference = newest.times.reference(); reference && newest.seconds_per_move)
    cost.push_back({{"name", "Time per move"},
                    {"unit", "pieces of reference work"},
                    {"value", written(*newest.seconds_per_move / reference->count())},
                    {"extra", duration_cell(newest.seconds_per_move).text}});
  if (newest.boards_per_move)
    cost.push_back({{"name", "Boards per move"},
                    {"unit", "boards"},
                    {"value", written(*newest.boards_per_move)}});
  replace_file(folder / "benchmark-strength.json", one_line(strength) + '\n');
  replace_file(folder / "benchmark-cost.json", one_line(cost) + '\n');
}

}  // namespace

Document report(const HistoryResult& result) {
  Document document{.fields = {{"revisions", result.plan.revisions},
                               {"player", result.plan.player},
                               {"against", result.plan.plan.players}}};
  document.say(history_method(result));
  document.add(commits_table(result));
  for (const std::string& finding : history_findings(result)) document.say(finding);
  return document;
}

void publish(const HistoryResult& result, const std::filesystem::path& folder) {
  WriteUp page{.title = "Strength and cost by commit",
               .findings = history_findings(result),
               .tables = {commits_table(result)},
               .legends = {history_method(result)},
               .figures = commit_figures(result.revisions),
               .origin = {{"Command", result.plan.plan.command}}};
  for (const Revision& each : result.revisions) {
    if (each.failure)
      page.listings.push_back({"The build of " + each.commit.short_id(), each.failure->log});
  }
  publish(page, folder);
  write_benchmarks(result.revisions.back(), folder);
}

}  // namespace roundrobin
