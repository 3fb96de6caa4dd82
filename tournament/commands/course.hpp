#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tournament/format/document.hpp"
#include "tournament/settings/settings.hpp"

namespace roundrobin {

struct CoursePlan {
  std::string search = "minimax";
  std::string ties = "first";
  /// `NAME=SPEC`, each in a standard player's place.
  std::vector<std::string> replacements{};
  /// Further players, and the seed of every player but the standard `random`.
  Settings settings{};
  std::function<void(const std::vector<std::string>&)> warn = [](const auto& /*warnings*/) {};
};

struct CourseSide {
  std::string name{};
  Count wins = 0;
  std::optional<Boards> boards = 0;
};

struct CourseRow {
  CourseSide a{};
  CourseSide b{};
  std::vector<std::string> forfeits{};
};

/// The classic course table: ten games of Othello for each pair. Throws InputError.
std::vector<CourseRow> play_course(const CoursePlan& plan);

/// On a terminal, the lines that the course's own program prints.
std::string report_course(const std::vector<CourseRow>& rows, const Style& style);

}  // namespace roundrobin
