#include "tournament/classroom/checkup.hpp"

#include <fmt/format.h>

#include "tournament/classroom/cohort.hpp"
#include "tournament/commands/doctor.hpp"
#include "tournament/commands/plan.hpp"
#include "tournament/format/cells.hpp"

namespace roundrobin {
namespace {

constexpr std::string_view kPassed = "ok";

struct Checkup {
  std::string_view status = kPassed;
  std::string detail{};
  std::string log{};
};

Checkup check_up(const Cohort& cohort, const RosterRow& student,
                 const std::optional<Spec>& reference) {
  if (const auto obstacle = cohort.obstacle_to(student))
    return {.status = obstacle->status, .detail = obstacle->cause};
  for (const Diagnosis& each : examine(cohort.alone(student), reference)) {
    if (!each.passed)
      return {.status = "failed",
              .detail = fmt::format("on {}, {}", each.check, each.detail),
              .log = each.log};
  }
  return {};
}

}  // namespace

Results examine_class(Config terms, const std::filesystem::path& roster,
                      const std::optional<Spec>& reference, const Observer& observer) {
  std::vector<RosterRow> students = read_class(roster, terms).rows;
  std::vector<Spec> others;
  if (reference && reference->command()) others.push_back(*reference);
  const Cohort cohort(std::move(terms), std::move(students), others, {}, observer);
  const std::vector<Checkup> checkups = cohort.for_each(
      observer, [&](const RosterRow& student) { return check_up(cohort, student, reference); });

  Table table{.key = "students",
              .columns = {{"name", "student", Align::Left},
                          {"passed"},
                          {"status", "result", Align::Left},
                          {"detail"},
                          {"stderr"}}};
  std::vector<std::string> causes;
  for (std::size_t index = 0; index < checkups.size(); ++index) {
    const auto& [status, detail, log] = checkups[index];
    const std::string& name = cohort.students()[index].name;
    table.rows.push_back({text_cell(name),
                          {.datum = status == kPassed},
                          text_cell(std::string(status)),
                          text_cell(detail),
                          text_cell(log)});
    if (!detail.empty()) causes.push_back(fmt::format("{}, {}: {}", name, status, detail));
  }
  const auto passed = static_cast<Count>(std::ranges::count(checkups, kPassed, &Checkup::status));
  const bool all_pass = passed == checkups.size();
  Document document{.fields = {{"passed", all_pass}}};
  document.add(std::move(table));
  for (std::string& cause : causes) document.say(std::move(cause));
  document.say(fmt::format("{} of {} passed.", passed, counted(checkups.size(), "student")));
  Results results = results_of(std::move(document));
  results.verdict = all_pass ? Results::Verdict::Passed : Results::Verdict::Failed;
  observer.results(results);
  return results;
}

}  // namespace roundrobin
