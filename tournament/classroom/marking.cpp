#include "tournament/classroom/marking.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "tournament/classroom/status.hpp"
#include "tournament/commands/doctor.hpp"
#include "tournament/settings/settings_file.hpp"
#include "tournament/stats/threshold.hpp"
#include "tournament/store/dialogues.hpp"
#include "tournament/store/program_files.hpp"
#include "tournament/store/stored_run.hpp"
#include "tournament/text/json.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

class Marker {
 public:
  Marker(Config alone, const RosterRow& student, const Rubric& rubric, std::vector<Count> looks,
         fs::path folder)
      : alone_(std::move(alone)),
        files_(student.folder.empty() ? 0 : hash_of_folder(student.folder)),
        rubric_(rubric),
        looks_(std::move(looks)),
        folder_(std::move(folder)) {}

  Marking mark_all() && {
    for (const Criterion& each : rubric_)
      made_.grade.marks.push_back(each.threshold && each.opponent
                                      ? play(*each.opponent, *each.threshold)
                                      : examine_against(each.opponent));
    return std::move(made_);
  }

 private:
  [[nodiscard]] Config beside(const std::optional<Spec>& opponent) const {
    Config config = alone_;
    if (opponent) config.enter({*opponent});
    config.rounds = 1;
    hash_programs(config);
    return config;
  }

  /// Named after all that decides the result, so that nothing of an earlier submission counts.
  [[nodiscard]] fs::path place_for(const std::string& name, const Config& config) const {
    return folder_ /
           fmt::format("{}-{:016x}", folder_name_of(name), hash_of(manifest_text(config), files_));
  }

  /// All rows with one opponent share its games.
  const Match& match_against(const Spec& opponent) {
    for (const Match& match : made_.matches) {
      if (match.summary.players[1].name == opponent.name()) return match;
    }
    std::vector<double> thresholds;
    for (const Criterion& each : rubric_) {
      if (each.threshold && each.opponent && each.opponent->name() == opponent.name())
        thresholds.push_back(*each.threshold);
    }
    const Config config = beside(opponent);
    return made_.matches.emplace_back(
        play_match(config, {place_for(opponent.name(), config)}, looks_, thresholds));
  }

  Mark play(const Spec& opponent, double threshold) {
    const Match& match = match_against(opponent);
    if (match.caveat) made_.grade.caveat = match.caveat;
    const PlayerSummary& student = match.summary.players[0];
    // Without its "game 3, ", as the feedback numbers its games afresh.
    std::string forfeit = student.first_forfeit.value_or("");
    if (forfeit.starts_with("game ")) forfeit.erase(0, forfeit.find(", ") + 2);
    return {.is_earned = reaches(match.result().estimate.score, threshold),
            .is_in_doubt = match.is_in_doubt(threshold),
            .result = match.result(),
            .forfeits = student.forfeits,
            .detail = forfeit};
  }

  Mark examine_against(const std::optional<Spec>& reference) {
    const fs::path file = place_for("doctor", beside(reference)) += ".json";
    if (!fs::exists(file)) {
      const std::vector<Diagnosis> diagnoses = examine(alone_, reference);
      throw_if_stopped();
      Json verdict = {{"passed", all_passed(diagnoses)}};
      const auto failed = std::ranges::find(diagnoses, false, &Diagnosis::passed);
      if (reference && failed != diagnoses.end() && failed->is_references_fault)
        throw RunFailure(
            fmt::format("the reference {} failed ({}), which is no evidence about a student; fix "
                        "it and grade again",
                        quote(reference->name()), failed->detail));
      if (failed != diagnoses.end())
        verdict.update({{"detail", fmt::format("failed on {}: {}", failed->check, failed->detail)},
                        {"stderr", failed->log}});
      fs::create_directories(folder_);
      replace_file(file, by_lines(verdict));
    }
    const Json verdict = parse_object(file.string(), stored_text(file));
    if (made_.doctors_log.empty()) made_.doctors_log = verdict.value("stderr", "");
    return {.is_earned = verdict.value("passed", false), .detail = verdict.value("detail", "")};
  }

  Config alone_;
  Hash files_;
  const Rubric& rubric_;
  std::vector<Count> looks_;
  fs::path folder_;
  Marking made_{};
};

/// Some programs load their code only when they are first asked to move.
std::optional<Obstacle> failure_to_load(const std::vector<Match>& matches) {
  const auto has_moved = [](const Match& match) { return match.summary.players[0].turns > 0U; };
  if (matches.empty() || std::ranges::any_of(matches, has_moved)) return std::nullopt;
  StoredRun run(matches[0].folder);
  Record first;
  if (!run.log.next(first) || first.end() != End::Crash) return std::nullopt;
  return Obstacle{.status = kCannotStart, .cause = first.forfeits[0].cause};
}

}  // namespace

std::string_view Grade::status() const {
  if (obstacle) return obstacle->status;
  return std::ranges::any_of(marks, &Mark::is_in_doubt) ? kInDoubt : kGraded;
}

Marking mark_student(const Cohort& cohort, const RosterRow& student, const Rubric& rubric,
                     const std::vector<Count>& looks, const fs::path& folder) {
  Marking made{.grade = {.obstacle = cohort.obstacle_to(student)}};
  Grade& grade = made.grade;
  if (!grade.obstacle) {
    made = Marker(cohort.alone(student), student, rubric, looks, folder).mark_all();
    grade.obstacle = failure_to_load(made.matches);
  }
  if (grade.obstacle) {
    grade.marks.assign(rubric.size(), {});
    return made;
  }
  for (const Match& match : made.matches)
    grade.forfeits = grade.forfeits.value_or(0) + match.summary.players[0].forfeits.value_or(0);
  for (std::size_t row = 0; row < rubric.size(); ++row) {
    if (grade.marks[row].is_earned)
      grade.points = rounded_points(grade.points + rubric[row].points);
  }
  return made;
}

}  // namespace roundrobin
