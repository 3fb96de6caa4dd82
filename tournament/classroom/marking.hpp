#pragma once

#include "tournament/classroom/cohort.hpp"
#include "tournament/classroom/match.hpp"
#include "tournament/classroom/rubric.hpp"

namespace roundrobin {

/// How a student did on one row of the rubric.
struct Mark {
  bool is_earned = false;
  bool is_in_doubt = false;
  /// Empty for `doctor`, and for a program that did not play.
  std::optional<PairSummary> result{};
  std::optional<Count> forfeits{};
  /// The first forfeit, or what `doctor` found.
  std::string detail{};
};

struct Grade {
  /// By the row of the rubric.
  std::vector<Mark> marks{};
  double points = 0;
  /// In all its games.
  std::optional<Count> forfeits{};
  std::optional<Obstacle> obstacle{};
  std::optional<std::string> caveat{};

  [[nodiscard]] std::string_view status() const;
};

/// A grade with the games behind it.
struct Marking {
  Grade grade;
  std::vector<Match> matches{};
  /// What the program printed where `doctor` failed it.
  std::string doctors_log{};
};

/// Plays and examines one student, keeping all in this folder, and doing nothing that is there
/// already. Throws Stopped, InputError or RunFailure.
Marking mark_student(const Cohort& cohort, const RosterRow& student, const Rubric& rubric,
                     const std::vector<Count>& looks, const std::filesystem::path& folder);

}  // namespace roundrobin
