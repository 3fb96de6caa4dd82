#pragma once

#include <cstdint>

#include "engine/core/code_path.hpp"
#include "engine/othello/position.hpp"

namespace roundrobin::othello {

/// One code path's entry points, for callers that are compiled only once.
struct Kernels {
  Bitboard (*legal_moves)(Position);
  Bitboard (*flips)(Position, Square);
  /// Makes a legal move, and the opponent's pass if it is forced.
  void (*advance)(View&, Square);
  /// Leaves at a depth of at least 1. A forced pass is a ply; a finished game is one leaf.
  std::uint64_t (*perft)(Position, int depth);
};

template <CodePath Path>
const Kernels& kernels_for();

template <>
const Kernels& kernels_for<CodePath::Scalar>();
template <>
const Kernels& kernels_for<CodePath::Avx2>();
template <>
const Kernels& kernels_for<CodePath::Avx512>();

inline const Kernels& kernels() {
#ifdef __x86_64__
  const CodePath path = active_code_path();
  if (path == CodePath::Avx512) return kernels_for<CodePath::Avx512>();
  if (path == CodePath::Avx2) return kernels_for<CodePath::Avx2>();
#endif
  return kernels_for<CodePath::Scalar>();
}

}  // namespace roundrobin::othello
