#pragma once

// Whose files are which, in what Canvas, Moodle and GitHub Classroom hand an instructor.

#include "tournament/classroom/recipe.hpp"

namespace roundrobin {

/// A file or a folder that a student handed in.
struct Upload {
  std::filesystem::path path;
  /// Without what the site put before it. Empty for a folder that only holds the student's files.
  std::string name{};
  /// Higher for a later one, on a site that numbers them.
  std::optional<std::int64_t> number{};
};

struct Submission {
  /// What the site knows the student by: a number, or the name of a repository.
  std::string id;
  std::string name;
  bool is_late = false;
  std::vector<Upload> uploads{};
};

/// Adds a warning for each file that is nobody's.
std::vector<Submission> submissions_in(const std::filesystem::path& download, const Recipe& recipe,
                                       std::vector<std::string>& warnings);

}  // namespace roundrobin
