#include "tournament/classroom/gradebook.hpp"

#include <fmt/format.h>

#include "tournament/classroom/status.hpp"
#include "tournament/format/cells.hpp"

namespace roundrobin {
namespace {

Cell points_cell(double points) { return {.text = fmt::format("{}", points), .datum = points}; }

std::string verdict_on(const Mark& mark) {
  return std::string(mark.is_earned ? "earned" : "missed") + (mark.is_in_doubt ? ", in doubt" : "");
}

/// In a column of its own, so short.
std::string glance_at(const Criterion& criterion, const Mark& mark) {
  if (!criterion.threshold) return mark.is_earned ? "ok" : "failed";
  if (!mark.result) return "-";
  return in_percent(mark.result->estimate.score, 1) + (mark.is_in_doubt ? "?" : " ");
}

}  // namespace

WholeTable gradebook(WholeTable roster, const std::vector<Grade>& grades) {
  for (const std::string column : {"points", "status"}) {
    while (const auto own = roster.find(column))
      roster.columns[*own] = "roster " + roster.columns[*own];
  }
  for (std::size_t row = 0; row < grades.size(); ++row) {
    roster.set(row, "points", fmt::format("{}", grades[row].points));
    roster.set(row, "status", std::string(grades[row].status()));
  }
  return roster;
}

Table marks_table(const std::string& student, const Rubric& rubric, const Grade& grade) {
  Table table{.key = "marks",
              .title = "Marks",
              .columns = {{"name"},
                          {"criterion", "asked for", Align::Left},
                          {"games", "games"},
                          {"score", "score"},
                          {"score_low"},
                          {"score_high"},
                          {"", "95% interval"},
                          {"forfeits", "forfeits"},
                          {"points", "points"},
                          {"most_points", "out of"},
                          {"in_doubt"},
                          {"", "result", Align::Left},
                          {"detail"}}};
  for (std::size_t row = 0; row < rubric.size(); ++row) {
    const Mark& mark = grade.marks[row];
    const auto figure = [&](double Estimate::* part) {
      return mark.result ? std::optional(mark.result->estimate.*part) : std::nullopt;
    };
    const auto low = figure(&Estimate::low);
    const auto high = figure(&Estimate::high);
    table.rows.push_back(
        {text_cell(student),
         text_cell(rubric[row].title()),
         count_cell(mark.result ? std::optional(mark.result->results.games()) : std::nullopt),
         percent_cell(figure(&Estimate::score)),
         data_cell(low),
         data_cell(high),
         {.text = low && high ? percent_range(*low, *high) : "-"},
         count_cell(mark.forfeits),
         points_cell(mark.is_earned ? rubric[row].points : 0),
         points_cell(rubric[row].points),
         {.datum = mark.is_in_doubt},
         {.text = verdict_on(mark)},
         text_cell(grade.obstacle ? obstacle_text(grade) : mark.detail)});
  }
  return table;
}

std::string account_of(const Criterion& criterion, const Mark& mark) {
  if (!criterion.threshold) return mark.is_earned ? "It passed." : "It " + mark.detail;
  if (!mark.result) return {};
  const Wdl& results = mark.result->results;
  std::string account = fmt::format(
      "It scored {} in {}: {} won, {} drawn and {} lost.", percent(mark.result->estimate.score),
      counted(results.games(), "game"), results.wins, results.draws, results.losses);
  if (mark.is_in_doubt)
    account += " That is within chance of what was asked, so the mark is in doubt.";
  if (mark.forfeits > 0U)
    account +=
        fmt::format(" It forfeited {}, the first by {}", mark.forfeits.value_or(0), mark.detail);
  return account;
}

std::string obstacle_text(const Grade& grade) {
  if (!grade.obstacle) return {};
  const auto& [status, cause] = *grade.obstacle;
  return fmt::format("{}{}{}", status, cause.empty() ? "" : ": ", cause);
}

Document grades_report(const std::vector<RosterRow>& students, const Rubric& rubric,
                       const std::vector<Grade>& grades) {
  Table table{.key = "students",
              .columns = {{"name", "student", Align::Left},
                          {"points", "points"},
                          {"status", "status", Align::Left},
                          {"detail"},
                          {"forfeits", "forfeits"}}};
  std::string legend =
      fmt::format("Points are out of {}. Scores are in percent:", most_points(rubric));
  for (std::size_t row = 0; row < rubric.size(); ++row) {
    table.columns.push_back({.heading = fmt::format("({})", row + 1)});
    legend += fmt::format("{} ({}) {}", row > 0 ? ";" : "", row + 1, rubric[row].title());
  }
  for (std::size_t index = 0; index < students.size(); ++index) {
    const Grade& grade = grades[index];
    std::vector<Cell>& cells = table.rows.emplace_back(
        std::vector{text_cell(students[index].name), points_cell(grade.points),
                    text_cell(std::string(grade.status())), text_cell(obstacle_text(grade)),
                    count_cell(grade.forfeits)});
    for (std::size_t row = 0; row < rubric.size(); ++row)
      cells.push_back({.text = grade.obstacle ? "-" : glance_at(rubric[row], grade.marks[row])});
  }
  Document document{.fields = {{"most_points", most_points(rubric)}}};
  document.add(std::move(table));
  document.say(legend + '.');
  if (const auto doubts = std::ranges::count(grades, kInDoubt, &Grade::status); doubts > 0)
    document.say(
        fmt::format("A ? marks a score within chance of its threshold, as for {}. The points go by "
                    "the score as "
                    "it stands; a higher --max-games may settle it.",
                    counted(static_cast<Count>(doubts), "student")));
  return document;
}

}  // namespace roundrobin
