#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "engine/core/code_path.hpp"

namespace roundrobin {

/// A row of a reference table, by column name.
using Row = std::map<std::string, std::string>;

/// Throws if the table has no rows, so that a loop over it always checks something.
std::vector<Row> reference(const std::string& name);

/// The lines of the course table for `minimax` or `alphabeta`.
std::string published_table(const std::string& search);

std::filesystem::path source_path(const std::filesystem::path& relative);

/// Other people's files, which may lie beside the checkout but never in it.
inline std::string public_file(const std::string& name) {
  return (source_path("../shared/public") / name).generic_string();
}
inline bool has_public_files() { return std::filesystem::exists(public_file("")); }
inline constexpr const char* kNoPublicFiles =
    "there is no folder of public game files beside the checkout";

/// Runs a suite once on each code path that this processor has.
class OnEachPath : public testing::TestWithParam<CodePath> {
 protected:
  void SetUp() override { use_code_path(GetParam()); }
  void TearDown() override { use_code_path(usable_code_paths().back()); }
};

inline std::string path_suffix(const testing::TestParamInfo<CodePath>& info) {
  return name_of(info.param);
}

}  // namespace roundrobin
