#pragma once

// Grades as tables and sentences.

#include "tournament/classroom/marking.hpp"
#include "tournament/format/document.hpp"

namespace roundrobin {

/// The roster's own columns, `points` and `status`.
WholeTable gradebook(WholeTable roster, const std::vector<Grade>& grades);

/// A row for each row of the rubric.
Table marks_table(const std::string& student, const Rubric& rubric, const Grade& grade);

/// A mark's evidence, such as "scored 95.0% in 20 games".
std::string account_of(const Criterion& criterion, const Mark& mark);
/// Such as "did not build: …"; empty for a program that played.
std::string obstacle_text(const Grade& grade);

/// What `grade` prints.
Document grades_report(const std::vector<RosterRow>& students, const Rubric& rubric,
                       const std::vector<Grade>& grades);

}  // namespace roundrobin
