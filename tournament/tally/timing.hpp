#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <string>
#include <vector>

#include "tournament/run/record.hpp"

namespace roundrobin {

/// Reading the clock costs as much as a random move, so long runs time a sample of their rounds.
constexpr bool is_timed(Round round) { return round < 256 || round % 128 == 0; }

struct MoveTimes {
  Count moves = 0;
  double seconds = 0;
  /// Entry i counts the moves that took from 2^i up to 2^(i+1) nanoseconds.
  std::array<Count, 48> histogram{};

  void add(std::chrono::nanoseconds time) {
    ++moves;
    seconds += std::chrono::duration<double>(time).count();
    const auto bits =
        static_cast<std::size_t>(std::bit_width(static_cast<Count>(time.count()) >> 1));
    ++histogram[std::min(bits, histogram.size() - 1)];
  }

  [[nodiscard]] std::optional<double> mean() const {
    return moves > 0 ? std::optional(seconds / static_cast<double>(moves)) : std::nullopt;
  }
};

/// A stretch of play in one process.
struct Stint {
  std::string version{};
  std::string processor{};
  std::string code_path{};
  unsigned threads = 0;
  Count games = 0;
  double seconds = 0;
};

/// All that depends on the clock or the machine.
struct Timing {
  std::vector<Stint> stints{};
  std::vector<MoveTimes> players{};

  void add(const Record& record) {
    for (const MoveNote& note : record.notes)
      players[record.fixture.players[note.seat]].add(note.time);
  }
};

}  // namespace roundrobin
