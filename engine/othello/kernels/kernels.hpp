#pragma once

#include <cstdint>

#include <array>
#include "engine/core/code_path.hpp"
#include "engine/othello/position.hpp"

namespace roundrobin::othello {

/// A batch of games to be played to the end with random moves. An empty board is a finished game.
struct Playouts {
  static constexpr std::size_t kSize = 16;
  using Column = std::array<std::uint64_t, kSize>;

  void set(std::size_t game, Position position, Seed seed) {
    own[game] = position.own;
    other[game] = position.other;
    seeds[game] = seed;
  }

  Column own{};
  Column other{};
  Column seeds{};
  /// The result: the final discs of the side that was to move, less its opponent's.
  std::array<std::int64_t, kSize> lead{};
};

/// One code path's entry points, for callers that are compiled only once.
struct Kernels {
  Square (*random_square)(Bitboard, Random&);
  Bitboard (*legal_moves)(Position);
  Bitboard (*flips)(Position, Square);
  /// Makes a legal move, and the opponent's pass if it is forced.
  void (*advance)(View&, Square);
  /// Leaves at a depth of at least 1. A forced pass is a ply; a finished game is one leaf.
  std::uint64_t (*perft)(Position, int depth);
  /// Returns the number of moves made.
  std::uint64_t (*play_out)(Playouts&);
};

template <CodePath Path>
const Kernels& kernels_on();
extern template const Kernels& kernels_on<CodePath::Scalar>();
extern template const Kernels& kernels_on<CodePath::Avx2>();
extern template const Kernels& kernels_on<CodePath::Avx512>();

/// Those of the active path.
const Kernels& kernels();

}  // namespace roundrobin::othello
