#pragma once

// The pattern evaluation (Buro, 1997) sums one fitted weight for the contents of each of several
// groups of squares. This file says which groups, and where their weights are kept.

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include <vector>
#include "engine/othello/position.hpp"

namespace roundrobin::othello {

/// Each is laid on the board in every rotation and reflection that covers other squares.
inline constexpr std::array<std::string_view, 11> kShapes = {"b2a1b1c1d1e1f1g1h1g2",
                                                             "a1b1c1d1e1a2b2c2d2e2",
                                                             "a1b1c1a2b2c2a3b3c3",
                                                             "a2b2c2d2e2f2g2h2",
                                                             "a3b3c3d3e3f3g3h3",
                                                             "a4b4c4d4e4f4g4h4",
                                                             "a1b2c3d4e5f6g7h8",
                                                             "b1c2d3e4f5g6h7",
                                                             "c1d2e3f4g5h6",
                                                             "d1e2f3g4h5",
                                                             "e1f2g3h4"};

/// The shape of each placement.
inline constexpr std::array<std::uint8_t, 46> kPlacedShapes = {
    0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3,  4,  4,  4,
    4, 5, 5, 5, 5, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10};

/// Where each shape's weights begin within a phase, and last, their total.
inline constexpr auto kShapeStarts = [] {
  std::array<std::size_t, kShapes.size() + 1> starts{};
  for (std::size_t shape = 0; shape < kShapes.size(); ++shape) {
    std::size_t contents = 1;
    for (std::size_t square = 0; square < kShapes[shape].size() / 2; ++square) contents *= 3;
    starts[shape + 1] = starts[shape] + contents;
  }
  return starts;
}();

/// Each phase of the game has weights of its own.
inline constexpr std::size_t kPhases = 12;
inline constexpr int kEmptiesInPhase = 5;
inline constexpr std::size_t kWeightsInPhase = kShapeStarts.back();

constexpr std::size_t phase_of(int empties) {
  const auto phase = static_cast<std::size_t>(empties / kEmptiesInPhase);
  return phase < kPhases ? phase : kPhases - 1;
}

/// A disc of the final margin, in the evaluation's units.
inline constexpr Score kDisc = 8;

using Weight = std::int8_t;
/// Phase by phase, shape by shape, then by the squares' contents as a number in base 3: 0 for
/// empty, 1 for the side to move and 2 for its opponent, the shape's first square lowest.
using PatternWeights = std::span<const Weight, kPhases * kWeightsInPhase>;

/// Those that `train` fitted, built into the program.
PatternWeights built_in_weights();

/// That number for each placement, padded to whole vectors.
using Contents = std::array<std::uint16_t, 48>;

/// For each rank and each set of squares in it, what discs of the side to move there add.
struct alignas(64) RankContents : std::array<std::array<Contents, 256>, 8> {};
const RankContents& rank_contents();

/// For each weight of a phase, the first one that must equal it for the evaluation to be the same
/// in a mirror.
std::vector<std::uint32_t> first_mirror_images();

}  // namespace roundrobin::othello
