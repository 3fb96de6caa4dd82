#include "tournament/classroom/grade.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/core/text.hpp"
#include "engine/platform/machine.hpp"
#include "strategies/core/python_spec.hpp"
#include "tournament/classroom/feedback.hpp"
#include "tournament/classroom/gradebook.hpp"
#include "tournament/commands/plan.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/results/hashes.hpp"
#include "tournament/stats/threshold.hpp"
#include "tournament/store/dialogues.hpp"
#include "tournament/store/workplace.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

/// Those of a match between two players who stand in for the real ones.
Config terms_of(Settings settings) {
  const Config game = resolve_game(settings);
  if (game.seats() != 2)
    throw InputError("grade needs a game of two seats; for more, use run --roster");
  for (const char* const name : {"student", "opponent"})
    settings.players.push_back({.name = name, .spec = game.game->about.defaults.sparring});
  settings.values.insert({{"games", "20"}, {"max_timeouts", "4"}});
  return resolve(settings);
}

std::vector<Count> looks_of(const GradePlan& plan, const Config& terms) {
  constexpr Count kUsualGrowth = 16;
  const Count first = terms.games_per_table();
  if (!plan.most_games)
    return doubling_looks(first, std::min<Count>(kUsualGrowth * first, kMostGames));
  const auto most =
      static_cast<Count>(parse_integer("--max-games", *plan.most_games, 2, kMostGames));
  if (most < first && terms.is_typed("games"))
    throw InputError(fmt::format("--max-games {} is below --games {}; raise it", most, first));
  const Count even = most - (most % 2);
  return doubling_looks(std::min(first, even), even);
}

/// The paths in a file are from its folder, and how that was typed must not make a program new.
fs::path settled(const fs::path& file) {
  if (!fs::is_regular_file(file)) return file;
  return fs::canonical(fs::absolute(file).parent_path()) / file.filename();
}

/// Python code is read at once, and a fault in it is the student's.
RosterRow lone_student(const std::string& typed, const std::string& game) {
  try {
    const Spec spec = parse_spec(game, typed);
    const auto command = Entrant::of(spec).command_line();
    return {.name = typed.starts_with(spec.name() + '=') ? spec.name() : Cohort::kStudent,
            .spec = spec.to_string(),
            .folder = command ? command->folder() : ""};
  } catch (const InputError& error) {
    const std::size_t equals = typed.substr(0, typed.find(':')).rfind('=');
    const std::string spec = with_python_spelled_out(typed.substr(equals + 1));
    if (python_host.referee == nullptr || !python_code_in(spec)) throw;
    return {.name = equals == std::string::npos ? Cohort::kStudent : typed.substr(0, equals),
            .spec = spec,
            .problem = printable(error.what())};
  }
}

struct Class {
  std::vector<RosterRow> students;
  WholeTable table;
};

Class class_of(const GradePlan& plan, Config& terms) {
  if (plan.roster.has_value() == plan.player.has_value())
    throw InputError("give either a class, with --roster FILE, or one player");
  if (plan.roster) {
    Roster roster = read_class(settled(*plan.roster), terms);
    return {.students = std::move(roster.rows), .table = std::move(roster.table)};
  }
  const RosterRow student = lone_student(plan.player.value_or(""), terms.game->about.name);
  check_name(student.name);
  return {.students = {student}, .table = {.columns = {"name"}, .rows = {{student.name}}}};
}

std::vector<Spec> programs_in(const Rubric& rubric) {
  std::vector<Spec> programs;
  for (const Criterion& each : rubric) {
    if (each.opponent && each.opponent->command()) programs.push_back(*each.opponent);
  }
  return programs;
}

/// A class that knew the seed could work out the deals, so it is drawn once, in secret.
Seed seed_for(const GradePlan& plan, const Config& terms, const fs::path& record) {
  if (plan.settings.value("seed") || terms.game->about.has_openings) return terms.seed;
  if (!fs::exists(record)) return secret_seed();
  return parse_object(record.string(), stored_text(record)).value("seed", secret_seed());
}

Table all_marks(const Cohort& cohort, const Rubric& rubric, const std::vector<Grade>& grades) {
  Table all;
  for (std::size_t index = 0; index < grades.size(); ++index) {
    Table own = marks_table(cohort.students()[index].name, rubric, grades[index]);
    all.columns = own.columns;
    std::ranges::move(own.rows, std::back_inserter(all.rows));
  }
  return named(std::move(all), "marks");
}

Results grade_class(const GradePlan& plan, const Observer& observer) {
  constexpr const char* kRecord = ".grade.json";
  Config terms = terms_of(plan.settings);
  const std::vector<Count> looks = looks_of(plan, terms);
  const Rubric rubric = read_rubric(settled(plan.rubric), terms);
  auto [students, roster] = class_of(plan, terms);
  terms.seed = seed_for(plan, terms, plan.out / kRecord);
  std::multiset<std::string> spellings;
  for (const RosterRow& student : students) spellings.insert(lower(student.name));
  const Cohort cohort(std::move(terms), std::move(students), programs_in(rubric), plan.out,
                      observer);
  Workplace workplace(plan.out, kRecord, "grade");
  workplace.record["seed"] = cohort.terms().seed;
  workplace.save();

  const std::vector<Grade> grades = cohort.for_each(observer, [&](const RosterRow& student) {
    // Windows and macOS would give one folder to Ada and ada.
    const std::string own =
        folder_name_of(student.name) + (spellings.count(lower(student.name)) > 1
                                            ? fmt::format("-{:08x}", hash_of(student.name) >> 32)
                                            : "");
    const Marking marking = mark_student(cohort, student, rubric, looks, plan.out / "games" / own);
    write_feedback(cohort.terms(), student, rubric, marking, plan.out / "feedback" / own);
    return marking.grade;
  });
  replace_file(plan.out / "marks.csv",
               render({.blocks = {all_marks(cohort, rubric, grades)}}, {.format = Format::Csv}));
  replace_file(plan.out / "gradebook.csv", csv_text(gradebook(roster, grades)));

  for (std::size_t index = 0; index < grades.size(); ++index) {
    if (const auto& caveat = grades[index].caveat)
      observer.warning(fmt::format("{}: {}", cohort.students()[index].name, *caveat));
  }
  if (std::ranges::all_of(grades, [](const Grade& each) { return each.obstacle.has_value(); }))
    observer.warning(
        fmt::format("no program can play {}, so nobody has points; the feedback says why",
                    cohort.terms().game->about.name));
  Results results = results_of(grades_report(cohort.students(), rubric, grades));
  results.folder = plan.out;
  observer.results(results);
  observer.note(
      fmt::format("Saved gradebook.csv, marks.csv and feedback/ in {}", plan.out.string()));
  return results;
}

}  // namespace

Results grade(const GradePlan& plan, const Observer& observer, std::stop_token stop) {
  Results results = until_stopped(std::move(stop), [&] { return grade_class(plan, observer); });
  if (!results.is_finished)
    observer.warning(
        "Interrupted, so no gradebook was written. The games are kept; repeat the command to go "
        "on.");
  return results;
}

}  // namespace roundrobin
