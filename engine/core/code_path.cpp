#include "engine/core/code_path.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace roundrobin {
namespace {

std::vector<std::string> path_names() { return {"scalar", "avx2", "avx512"}; }

CodePath path_from_environment() {
  const CodePath fastest = usable_code_paths().back();
  const char* const forced = std::getenv("ROUNDROBIN_SIMD");
  if (forced == nullptr || *forced == '\0') return fastest;
  const auto path = static_cast<CodePath>(choose_name("ROUNDROBIN_SIMD", forced, path_names()));
  if (path > fastest) {
    throw InputError(fmt::format("this processor cannot run ROUNDROBIN_SIMD={}; unset it or use {}",
                                 name_of(path), name_of(fastest)));
  }
  return path;
}

CodePath& chosen_path() {
  static CodePath path = path_from_environment();
  return path;
}

}  // namespace

std::string name_of(CodePath path) { return path_names()[static_cast<std::size_t>(path)]; }

std::vector<CodePath> usable_code_paths() {
  std::vector<CodePath> paths = {CodePath::Scalar};
#ifdef __x86_64__
  // These are the features that per_path.hpp switches on.
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    paths.push_back(CodePath::Avx2);
    if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd") &&
        __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("avx512vbmi") &&
        __builtin_cpu_supports("avx512vbmi2")) {
      paths.push_back(CodePath::Avx512);
    }
  }
#endif
  return paths;
}

CodePath active_code_path() { return chosen_path(); }

void use_code_path(CodePath path) { chosen_path() = path; }

}  // namespace roundrobin
