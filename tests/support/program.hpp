#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/types.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace roundrobin {

using testing::HasSubstr;
using testing::Not;
using JsonValue = nlohmann::json;

struct Ran {
  /// As a shell gives it: 128 and the signal for a program that was killed.
  int exit = 0;
  std::string out;
  std::string err;

  [[nodiscard]] JsonValue json() const;
  [[nodiscard]] std::vector<JsonValue> json_lines() const;
};

std::vector<std::string> lines_of(const std::string& text);

/// Runs the built program, as a user would, in a scratch folder of the test's own.
class Program : public testing::Test {
 protected:
  Program();
  ~Program() override;

  /// A shell command, with the built programs on its PATH.
  Ran shell(const std::string& command);
  Ran rr(const std::string& arguments) { return shell("roundrobin " + arguments); }
  /// Fails the test unless the program exits 0.
  Ran ok(const std::string& arguments);

  /// Whether a command that tries another program fails, so that the test must be skipped. With
  /// ROUNDROBIN_NO_SKIPS set, that fails the test.
  bool lacks(const std::string& probe);

  /// The two halves of `shell`, for a test that signals the program. Windows has neither.
  pid_t start(const std::string& command);
  Ran finish(pid_t process);
  void wait_for_bytes(const std::string& file, std::uintmax_t size) const;

  /// Exit 2, one line that has all these words, nothing printed and nothing written.
  void expect_refusal(const std::string& arguments, const std::vector<std::string>& words);
  void expect_same_results(const std::string& folder, const std::string& other) const;

  [[nodiscard]] std::filesystem::path path(const std::string& file) const {
    return root_ / "work" / file;
  }
  [[nodiscard]] std::string read(const std::string& file) const;
  [[nodiscard]] std::vector<JsonValue> games(const std::string& folder) const;
  void write(const std::string& file, const std::string& contents) const;
  /// Replaces the first `from`, which must be there.
  void edit(const std::string& file, const std::string& from, const std::string& to) const;

 private:
  std::filesystem::path root_;
};

}  // namespace roundrobin
