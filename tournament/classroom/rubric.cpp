#include "tournament/classroom/rubric.hpp"

#include <fmt/format.h>

#include <cmath>

#include "engine/core/text.hpp"
#include "tournament/classroom/cohort.hpp"
#include "tournament/settings/settings_file.hpp"
#include "tournament/text/cell_numbers.hpp"
#include "tournament/text/table_file.hpp"

namespace roundrobin {
namespace {

/// Spreadsheets in many countries write a decimal comma.
double read_figure(std::string_view what, const std::string& text, double most) {
  return parse_number(what, replaced(text, ",", "."), 0, most);
}

Criterion read_criterion(const std::vector<std::string>& cells, const std::filesystem::path& folder,
                         Config& config) {
  constexpr double kMostPoints = 1e6;
  Criterion criterion{
      .opponent = {}, .threshold = {}, .points = read_figure("points", cells[2], kMostPoints)};
  if (lower(cells[1]) != "doctor")
    criterion.threshold = read_figure("score, unless it is 'doctor',",
                                      std::string(trim(replaced(cells[1], "%", ""))), 100) /
                          100;
  if (cells[0].empty() && criterion.threshold)
    throw InputError("the opponent is empty; name a player, such as random");
  if (cells[0].empty()) return criterion;
  const std::string& game = config.game->about.name;
  // Its name is as it was typed, and not the path from here.
  const std::string text = spec_from_file(cells[0], folder);
  Spec opponent = parse_spec(game, text);
  if (opponent.name() == text) opponent.rename(cells[0]);
  check_name(opponent.name());
  for (const std::string& warning : config.game->check_player(opponent, config.rules))
    config.warnings.push_back(fmt::format("{}: {}", quote(opponent.name()), warning));
  criterion.opponent = std::move(opponent);
  return criterion;
}

void check_beside(const Rubric& earlier, const Criterion& criterion) {
  constexpr std::size_t kMostCriteria = 100;
  if (earlier.size() == kMostCriteria)
    throw InputError(fmt::format("a rubric has at most {} rows; keep fewer", kMostCriteria));
  if (!criterion.opponent) return;
  const Spec& opponent = *criterion.opponent;
  if (opponent.name() == Cohort::kStudent)
    throw InputError("each student plays as 'student'; give the opponent another name");
  for (const Criterion& other : earlier) {
    const Spec known = other.opponent.value_or(opponent);
    if (known.name() == opponent.name() && known.to_string() != opponent.to_string())
      throw InputError(
          fmt::format("two different opponents are called {}; rename one", quote(opponent.name())));
  }
}

void warn_of_thresholds(const Rubric& rubric, std::vector<std::string>& warnings) {
  for (const Criterion& each : rubric) {
    if (each.threshold == 1.0)
      warnings.push_back(fmt::format(
          "no number of games can show {}, so all who win every game are in doubt; ask for less",
          each.title()));
    if (each.threshold > 0.0 && each.threshold <= 0.01)
      warnings.push_back(
          fmt::format("the rubric asks for {}; its scores are in percent", each.title()));
  }
}

}  // namespace

std::string Criterion::title() const {
  const std::string against = opponent ? " against " + opponent->name() : "";
  if (!threshold) return "doctor" + against;
  return fmt::format("at least {:g}%{}", *threshold * 100, against);
}

Rubric read_rubric(const std::filesystem::path& path, Config& config) {
  const TextFile file(path);
  const bool has_semicolons = file.text().find(';') != std::string::npos;
  Rubric rubric;
  read_table(file, {{"opponent", TableColumn::Need::Present}, {"score"}, {"points"}},
             [&](const std::vector<std::string>& cells, std::size_t /*line*/) {
               if (means_total(cells[0]) &&
                   strategy_called(cells[0].substr(0, cells[0].find(':'))) == nullptr)
                 return;
               // Where semicolons part the cells, a point may mark thousands.
               refuse_if_grouped(cells[2], has_semicolons ? ",." : ",");
               Criterion criterion = read_criterion(cells, path.parent_path(), config);
               check_beside(rubric, criterion);
               rubric.push_back(std::move(criterion));
             });
  if (rubric.empty())
    throw InputError(fmt::format("{} gives no points; add a row such as random,90,5", file.name()));
  warn_of_thresholds(rubric, config.warnings);
  return rubric;
}

double rounded_points(double points) {
  constexpr double kSteps = 1e6;
  return std::round(points * kSteps) / kSteps;
}

double most_points(const Rubric& rubric) {
  double sum = 0;
  for (const Criterion& each : rubric) sum += each.points;
  return rounded_points(sum);
}

}  // namespace roundrobin
