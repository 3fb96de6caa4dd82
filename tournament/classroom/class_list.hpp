#pragma once

// The rows of the roster that `intake` writes: those of a class list, of an earlier roster, and of
// the submissions, with one row for each student.

#include "tournament/classroom/download.hpp"
#include "tournament/text/table_file.hpp"

namespace roundrobin {

/// A table of students, as a site exports it, with a `name` for each. Throws InputError.
WholeTable read_class_list(const std::filesystem::path& path);

/// The list, with all that the roster adds to it, and with no name twice.
WholeTable merged(WholeTable list, const WholeTable& roster);

/// The row of each submission, which is added if there is none. Adds a warning for a doubtful
/// match.
std::vector<std::size_t> enrol(const std::vector<Submission>& submissions, WholeTable& roster,
                               std::vector<std::string>& warnings);

}  // namespace roundrobin
