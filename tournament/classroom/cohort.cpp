#include "tournament/classroom/cohort.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/classroom/status.hpp"
#include "tournament/commands/plan.hpp"
#include "tournament/run/programs.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// A roster's `problem` begins with its status, if `intake` wrote it.
Obstacle obstacle_in(const std::string& problem, bool has_command) {
  for (const std::string_view status : {kNotSubmitted, kDidNotBuild, kCannotStart}) {
    if (!problem.starts_with(status)) continue;
    const std::string_view rest = std::string_view(problem).substr(status.size());
    return {.status = status,
            .cause = std::string(trim(rest.substr(rest.starts_with(':') ? 1 : 0)))};
  }
  return {.status = has_command ? kCannotStart : kNotSubmitted, .cause = problem};
}

}  // namespace

Cohort::Cohort(Config terms, std::vector<RosterRow> students, const std::vector<Spec>& others,
               const std::filesystem::path& out, const Observer& observer)
    : terms_(std::move(terms)), students_(std::move(students)) {
  // The sandbox must know of every program, to hide each from the rest.
  terms_.players.clear();
  for (const RosterRow& student : students_) {
    if (!student.problem) terms_.players.push_back({.name = student.name, .spec = student.spec});
  }
  at_once_ = std::clamp(static_cast<unsigned>(terms_.players.size()), 1U, terms_.threads);
  terms_.enter(others);
  if (!terms_.has_programs() && !terms_.is_typed("max-timeouts")) terms_.max_timeouts.reset();
  terms_.check_starts();
  prepare_limits(terms_, out);
  warn_of_machine(terms_);
  tell_warnings(terms_.warnings, observer);
  for (const Spec& other : others) {
    if (const auto failure = start_failure(Entrant::of(other), terms_))
      throw InputError(fmt::format("{} cannot start: {}", quote(other.name()), *failure));
  }
  terms_.players.clear();
  terms_.threads /= at_once_;
  terms_.limits.processes = terms_.threads * terms_.seats();
}

Config Cohort::alone(const RosterRow& student) const {
  Config config = terms_;
  config.players = {{.name = kStudent, .spec = student.spec}};
  return config;
}

std::optional<Obstacle> Cohort::obstacle_to(const RosterRow& student) const {
  if (student.problem) return obstacle_in(*student.problem, student.has_command);
  const auto failure = start_failure({.name = kStudent, .spec = student.spec}, terms_);
  if (!failure) return std::nullopt;
  return Obstacle{.status = kCannotStart, .cause = printable(*failure)};
}

Progress Cohort::progress_after(std::size_t done) const {
  return {.status = fmt::format("{} of {} students", done, students_.size())};
}

Roster read_class(const std::filesystem::path& path, Config& config) {
  Roster roster(path, config.game->about.name);
  if (roster.rows.empty())
    throw InputError(fmt::format("{} lists no student; add a row for each", file_name(path)));
  std::ranges::copy(roster.warnings, std::back_inserter(config.warnings));
  return roster;
}

}  // namespace roundrobin
