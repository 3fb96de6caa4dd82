#include <gmock/gmock.h>

#include <set>

#include "engine/core/text.hpp"
#include "tests/support/reference.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {
namespace {

/// The names of the files below a folder whose code, leaving out comments, has the text.
std::set<std::string> files_with(const std::string& folder, const std::string& text) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
    TextFile(entry.path()).for_each_line([&](std::string_view line, std::size_t /*number*/) {
      if (lower(line.substr(0, line.find("//"))).find(text) != std::string::npos)
        names.insert(entry.path().filename());
    });
  }
  return names;
}

TEST(Layout, IncludesPointOneWay) {
  EXPECT_THAT(files_with("strategies", "#include \"engine/"), testing::Not(testing::IsEmpty()));
  EXPECT_THAT(files_with("engine", "#include \"strategies/"), testing::IsEmpty());
  EXPECT_THAT(files_with("engine", "#include \"tournament/"), testing::IsEmpty());
  EXPECT_THAT(files_with("strategies", "#include \"tournament/"), testing::IsEmpty());
}

TEST(Layout, TheTournamentsFoldersUseOnlyThoseBelowThem) {
  const std::vector<std::string> upwards = {"text",     "stats", "run",   "schedule",
                                            "settings", "tally", "store", "report",
                                            "writeup",  "jobs",  "cli"};
  for (auto user = upwards.begin(); user != upwards.end(); ++user) {
    for (auto above = user + 1; above != upwards.end(); ++above)
      EXPECT_THAT(files_with("tournament/" + *user, "#include \"tournament/" + *above + '/'),
                  testing::IsEmpty())
          << *above;
  }
}

TEST(Layout, OnlyTheRegistrationAndOneGamesCommandsNameAGame) {
  for (const char* folder : {"run", "stats", "store", "tally", "report", "text"}) {
    for (const char* game : {"othello", "rummikub"})
      EXPECT_THAT(files_with(std::string("tournament/") + folder, game), testing::IsEmpty());
  }

  EXPECT_THAT(files_with("tournament/jobs", "othello"),
              testing::ElementsAre("course.cpp", "perft.cpp", "solve.cpp", "train.cpp"));
  EXPECT_THAT(files_with("tournament/jobs", "rummikub"), testing::IsEmpty());
}

}  // namespace
}  // namespace roundrobin
