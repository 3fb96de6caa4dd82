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

/// For tests and benchmarks. Games and players made earlier keep their path.
void use_code_path(CodePath path);

}  // namespace roundrobin
