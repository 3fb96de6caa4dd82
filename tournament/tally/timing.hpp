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

  void add(const MoveTimes& more) {
    moves += more.moves;
    seconds += more.seconds;
    for (std::size_t i = 0; i < histogram.size(); ++i) histogram[i] += more.histogram[i];
  }

  [[nodiscard]] std::optional<double> mean() const {
    return moves > 0 ? std::optional(seconds / static_cast<double>(moves)) : std::nullopt;
  }
};

/// A stretch of play in one process.
struct Stint {
  /// As it was typed; empty if unknown.
  std::string command{};
  std::string version{};
  std::string processor{};
  std::string code_path{};
  unsigned threads = 0;
  Count games = 0;
  double seconds = 0;
};

/// Of this process, with no games yet.
Stint begin_stint(std::string command, unsigned threads);

/// All that depends on the clock or the machine.
struct Timing {
  std::vector<Stint> stints{};
  std::vector<MoveTimes> players{};

  void add(const Timing& more) {
    stints.insert(stints.end(), more.stints.begin(), more.stints.end());
    for (PlayerId id = 0; id < players.size(); ++id) players[id].add(more.players[id]);
  }

  void add(const Record& record) {
    for (const MoveNote& note : record.notes)
      players[record.fixture.players[note.seat]].add(note.time);
  }
};

}  // namespace roundrobin
