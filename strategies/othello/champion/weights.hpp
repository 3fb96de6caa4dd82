#pragma once

// All that `train` fits for the champion, laid out as in its file.

#include <array>
#include <bit>
#include <cstdint>

#include "strategies/othello/patterns/shapes.hpp"

namespace roundrobin::othello {

static_assert(std::endian::native == std::endian::little);

/// A disc of the final margin, in the champion's units.
inline constexpr Score kFineDisc = 100;

inline constexpr std::size_t kChannels = 32;

/// Where the rows for each kind of feature begin. The patterns' come first.
inline constexpr std::size_t kQuadrantRows = kWeightsInPhase;
inline constexpr std::size_t kEmptiesRows = kQuadrantRows + (std::size_t{17} * 16 * 16);
inline constexpr std::size_t kOwnMovesRows = kEmptiesRows + kSquares;
inline constexpr std::size_t kOtherMovesRows = kOwnMovesRows + kSquares;
inline constexpr std::size_t kRows = kOtherMovesRows + kSquares;

/// A row's byte is its real weight times this, plus this.
inline constexpr int kRowScale = 128;
/// An output's number is its real weight, in the champion's units, times this.
inline constexpr int kOutputScale = 4;

struct NetworkWeights {
  std::array<std::array<std::uint8_t, kChannels>, kRows> rows;
  /// By the number of empty squares. Channel N is at [N % 4][N / 4], as vectors come to hold it.
  std::array<std::array<std::array<std::int32_t, kChannels / 4>, 4>, kSquares> outputs;
  std::array<std::int32_t, kSquares> biases;
};

/// How far the value of a shallow search tends to be from that of a deeper one, as a root mean
/// square. ProbCut trusts the shallow one beyond a multiple of it.
struct Spreads {
  static constexpr int kEmptiesInStage = 4;
  static constexpr std::size_t kDeepest = 9;
  /// In place of a depth. It is measured in the stages that are quick to solve.
  static constexpr std::size_t kSolved = kDeepest + 1;
  static constexpr int kMostSolved = 23;

  using Stage = std::array<std::array<std::int16_t, kSolved + 1>, kDeepest + 1>;

  static constexpr std::size_t stage_of(int empty) {
    return static_cast<std::size_t>(empty / kEmptiesInStage);
  }

  /// By stage, the shallow depth and the deep one.
  std::array<Stage, kSquares / kEmptiesInStage> stages;
};

struct ChampionWeights {
  NetworkWeights network;
  Spreads spreads;
};

/// Those that `train` fitted, built into the program.
const ChampionWeights& champion_weights();

}  // namespace roundrobin::othello
