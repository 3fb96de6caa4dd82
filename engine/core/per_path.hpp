#pragma once

// The build compiles every *.simd.cpp once for each code path. Only the code between
// ROUNDROBIN_BEGIN_PATH and ROUNDROBIN_END_PATH may use that path's instructions, and it lives in
// a namespace named after the path. Everything else, the standard library's templates included,
// stays baseline code, so the linker can never hand an AVX copy of a function to a plain caller.
// Put every #include before the region.

#include "engine/core/code_path.hpp"

// clang-format off
#if defined(ROUNDROBIN_AVX512)
#define ROUNDROBIN_PATH avx512
#define ROUNDROBIN_THIS_PATH ::roundrobin::CodePath::Avx512
#define ROUNDROBIN_FEATURES "avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512dq,avx512bw,avx512cd,avx512vpopcntdq,avx512vbmi,avx512vbmi2"
#elif defined(ROUNDROBIN_AVX2)
#define ROUNDROBIN_PATH avx2
#define ROUNDROBIN_THIS_PATH ::roundrobin::CodePath::Avx2
#define ROUNDROBIN_FEATURES "avx2,bmi,bmi2,popcnt"
#else
#define ROUNDROBIN_PATH scalar
#define ROUNDROBIN_THIS_PATH ::roundrobin::CodePath::Scalar
#endif

#define ROUNDROBIN_PRAGMA_TEXT(words) _Pragma(#words)
#define ROUNDROBIN_PRAGMA(words) ROUNDROBIN_PRAGMA_TEXT(words)

#if !defined(ROUNDROBIN_FEATURES)
#define ROUNDROBIN_BEGIN_PATH inline namespace ROUNDROBIN_PATH {
#define ROUNDROBIN_END_PATH }
#elif defined(__clang__)
#define ROUNDROBIN_BEGIN_PATH inline namespace ROUNDROBIN_PATH { \
  ROUNDROBIN_PRAGMA(clang attribute push(__attribute__((target(ROUNDROBIN_FEATURES))), apply_to = function))
#define ROUNDROBIN_END_PATH ROUNDROBIN_PRAGMA(clang attribute pop) }
#else
#define ROUNDROBIN_BEGIN_PATH inline namespace ROUNDROBIN_PATH { \
  ROUNDROBIN_PRAGMA(GCC push_options) ROUNDROBIN_PRAGMA(GCC target(ROUNDROBIN_FEATURES))
// GCC 14 loses a brace that follows the pragma.
#define ROUNDROBIN_END_PATH } ROUNDROBIN_PRAGMA(GCC pop_options)
#endif
// clang-format on
