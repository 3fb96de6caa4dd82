#include <gmock/gmock.h>

#include <map>
#include <set>

#include "engine/core/text.hpp"
#include "tests/support/reference.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {
namespace {

/// In lower case and without comments. Each file is searched many times, so it is read only once.
const std::string& code_of(const std::filesystem::path& file) {
  static std::map<std::filesystem::path, std::string> known;
  const auto [code, is_new] = known.try_emplace(file);
  if (!is_new) return code->second;
  std::string& text = code->second;
  TextFile(file).for_each_line([&](std::string_view line, std::size_t /*number*/) {
    text.append(lower(line.substr(0, line.find("//")))).push_back('\n');
  });
  return text;
}

/// The names of the files below a folder whose code has the text.
std::set<std::string> files_with(const std::string& folder, const std::string& text) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
    if (code_of(entry.path()).find(text) != std::string::npos)
      names.insert(entry.path().filename().string());
  }
  return names;
}

TEST(Layout, IncludesPointOneWay) {
  EXPECT_THAT(files_with("strategies", "#include \"engine/"), testing::Not(testing::IsEmpty()));
  EXPECT_THAT(files_with("engine", "#include \"strategies/"), testing::IsEmpty());
  EXPECT_THAT(files_with("engine", "#include \"tournament/"), testing::IsEmpty());
  EXPECT_THAT(files_with("strategies", "#include \"tournament/"), testing::IsEmpty());
}

TEST(Layout, ThePlayersCoreAndTheTextbookKnowNoGameAndNoProcess) {
  for (const char* folder : {"strategies/core", "strategies/textbook"}) {
    for (const char* word : {"othello", "rummikub", "connect4", "kalah", "strategies/external/"})
      EXPECT_THAT(files_with(folder, word), testing::IsEmpty()) << word;
  }
}

TEST(Layout, OnlyThePlatformFolderCallsTheSystem) {
  for (const char* sign :
       {"<sys/", "<unistd.h>", "<fcntl.h>", "<poll.h>", "<csignal>", "\"/proc/"}) {
    EXPECT_THAT(files_with("engine/platform", sign), testing::Not(testing::IsEmpty())) << sign;
    EXPECT_EQ(files_with("engine", sign), files_with("engine/platform", sign));
    EXPECT_THAT(files_with("strategies", sign), testing::IsEmpty());
    EXPECT_THAT(files_with("tournament", sign), testing::IsEmpty());
  }
}

TEST(Layout, OutsideTheSchedulesImportedGamesAreOnlyMadeAndStored) {
  std::set<std::string> expected = files_with("tournament/schedule", "::imported");
  expected.insert({"import.cpp", "table.cpp"});
  EXPECT_EQ(files_with("tournament", "::imported"), expected);
}

TEST(Layout, TheTournamentsFoldersUseOnlyThoseBelowThem) {
  const std::vector<std::string> upwards = {
      "text",   "stats", "format",   "referee",   "schedule", "settings", "results", "store",
      "report", "run",   "commands", "classroom", "tuning",   "history",  "cli"};
  for (auto user = upwards.begin(); user != upwards.end(); ++user) {
    for (auto above = user + 1; above != upwards.end(); ++above)
      EXPECT_THAT(files_with("tournament/" + *user, "#include \"tournament/" + *above + '/'),
                  testing::IsEmpty())
          << *above;
  }
}

TEST(Layout, OnlyTheRegistrationAndOneGamesCommandsNameAGame) {
  for (const char* folder : {"text", "stats", "format", "referee", "schedule", "settings",
                             "results", "store", "report", "run"}) {
    for (const char* game : {"othello::", "rummikub", "connect4", "kalah"})
      EXPECT_THAT(files_with(std::string("tournament/") + folder, game), testing::IsEmpty());
  }

  EXPECT_THAT(files_with("tournament/commands", "othello"),
              testing::ElementsAre("course.cpp", "train.cpp", "train_champion.cpp"));
  EXPECT_THAT(files_with("tournament/commands", "rummikub"), testing::IsEmpty());
}

}  // namespace
}  // namespace roundrobin
