#include "tests/support/program.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>
#include <thread>

#include "engine/platform/file.hpp"
#include "engine/platform/machine.hpp"

namespace roundrobin {

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

JsonValue Ran::json() const { return JsonValue::parse(out); }

std::vector<JsonValue> Ran::json_lines() const {
  std::vector<JsonValue> values;
  for (const std::string& line : lines_of(out)) values.push_back(JsonValue::parse(line));
  return values;
}

Program::Program()
    : root_(std::filesystem::canonical(std::filesystem::temp_directory_path()) /
            fmt::format("roundrobin-test-{}", secret_seed())) {
  std::filesystem::create_directories(path(""));
}

Program::~Program() {
  std::error_code ignored;
  remove_tree(root_, ignored);
}

bool Program::lacks(const std::string& probe) {
  if (shell("PATH=$PATH:/usr/games; " + probe).exit == 0) return false;
  if (std::getenv("ROUNDROBIN_NO_SKIPS") != nullptr) ADD_FAILURE() << probe << " fails";
  return true;
}

Ran Program::ok(const std::string& arguments) {
  Ran ran = rr(arguments);
  EXPECT_EQ(ran.exit, 0) << arguments << '\n' << ran.out << ran.err;
  return ran;
}

void Program::wait_for_bytes(const std::string& file, std::uintmax_t size) const {
  for (int waited = 0; waited < 120'000; ++waited) {
    std::error_code missing;
    if (std::filesystem::file_size(path(file), missing) >= size && !missing) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  ADD_FAILURE() << file << " never reached " << size << " bytes";
}

void Program::expect_refusal(const std::string& arguments, const std::vector<std::string>& words) {
  const auto files = [&] {
    const std::filesystem::recursive_directory_iterator first(path(""));
    return std::set<std::filesystem::path>(begin(first), end(first));
  };
  SCOPED_TRACE(arguments);
  const auto before = files();
  const Ran ran = rr(arguments);
  EXPECT_EQ(ran.exit, 2);
  EXPECT_EQ(ran.out, "");
  EXPECT_EQ(lines_of(ran.err).size(), 1) << ran.err;
  for (const std::string& word : words) EXPECT_THAT(ran.err, HasSubstr(word));
  EXPECT_EQ(files(), before);
}

void Program::expect_same_results(const std::string& folder, const std::string& other) const {
  for (const std::string file : {"/games.jsonl", "/summary.json"}) {
    EXPECT_NE(read(folder + file), "");
    EXPECT_TRUE(read(folder + file) == read(other + file))
        << folder << " and " << other << " differ in " << file;
  }
}

std::string Program::read(const std::string& file) const {
  std::ostringstream contents;
  contents << std::ifstream(path(file), std::ios::binary).rdbuf();
  return contents.str();
}

std::vector<JsonValue> Program::games(const std::string& folder) const {
  return Ran{.out = read(folder + "/games.jsonl"), .err = ""}.json_lines();
}

void Program::write(const std::string& file, const std::string& contents) const {
  std::filesystem::create_directories(path(file).parent_path());
  std::ofstream(path(file), std::ios::binary) << contents;
}

void Program::edit(const std::string& file, const std::string& from, const std::string& to) const {
  std::string contents = read(file);
  const std::size_t at = contents.find(from);
  ASSERT_NE(at, std::string::npos) << from;
  write(file, contents.replace(at, from.size(), to));
}

}  // namespace roundrobin
