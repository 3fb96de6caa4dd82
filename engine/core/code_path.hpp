#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace roundrobin {

/// The instruction sets that kernels are compiled for. Each includes the ones before it.
enum class CodePath : std::uint8_t { Scalar, Avx2, Avx512 };

std::string name_of(CodePath path);

/// The paths that this build has and this processor can run, slowest first.
std::vector<CodePath> usable_code_paths();

/// The path that ROUNDROBIN_SIMD names, or else the fastest. Throws InputError.
CodePath active_code_path();

/// The one way into code that is compiled for each path: calls `work<Path>()` for the active one.
/// What it calls is a function template that a *.simd.cpp defines, and instantiates for its path.
template <class Work>
  requires requires(Work work) { work.template operator()<CodePath::Scalar>(); }
decltype(auto) on_active_path(Work work) {
#ifdef __x86_64__
  const CodePath path = active_code_path();
  if (path == CodePath::Avx512) return work.template operator()<CodePath::Avx512>();
  if (path == CodePath::Avx2) return work.template operator()<CodePath::Avx2>();
#endif
  return work.template operator()<CodePath::Scalar>();
}

/// For tests and benchmarks. Games and players made earlier keep their path.
void use_code_path(CodePath path);

}  // namespace roundrobin
