#pragma once

#include <fmt/format.h>

#include "tests/support/program.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin {

/// Has copies of the mock, the kits and the solutions, under relative paths as a user's are.
class WithPrograms : public Program {
 protected:
  void SetUp() override {
    for (const std::string bot : {"mock_bot.py", "fickle_bot.py", "dial_bot.py"})
      std::filesystem::copy(source_path("tests/support/" + bot), path(bot));
    for (const std::string folder : {"kits", "solutions"})
      std::filesystem::copy(source_path("docs/examples/" + folder), path(folder));
  }

  /// A player's spec, quoted for the shell.
  static std::string python(const std::string& arguments) {
    return fmt::format("'bot:cmd=python3 {}'", arguments);
  }
  static std::string mock(const std::string& arguments) {
    return python("mock_bot.py " + arguments);
  }
  static std::string fickle(const std::string& arguments) {
    return python("fickle_bot.py " + arguments);
  }
  static std::string dial(const std::string& arguments) {
    return python("-S dial_bot.py " + arguments);
  }

  [[nodiscard]] JsonValue summary(const std::string& folder) const {
    return JsonValue::parse(read(folder + "/summary.json"));
  }
};

}  // namespace roundrobin
