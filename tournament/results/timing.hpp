#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <string>
#include <vector>

#include "tournament/referee/record.hpp"
#include "tournament/stats/mean.hpp"

namespace roundrobin {

/// Reading the clock costs as much as a random move, so long runs time a sample of their rounds.
constexpr bool is_timed(Round round) { return round < 256 || round % 128 == 0; }

/// In CPU time.
struct MoveTimes {
  Count moves = 0;
  double seconds = 0;
  /// Entry i counts the moves that took from 2^i up to 2^(i+1) nanoseconds.
  std::array<Count, 48> histogram{};
  /// Spent waiting for a core during those moves.
  double waited_seconds = 0;
  /// Games in which it failed in a process that had played before, and not in a new one.
  Count retried_games = 0;
  /// The same time as `seconds`, in pieces of the reference work. Empty if any of it was measured
  /// without.
  std::optional<double> work = 0;
  double asleep_seconds = 0;
  /// The seconds again, for their interval. Those that release 1.0 measured are not in it.
  MeanByRound by_round{};

  void add(const MoveCost& cost, Seconds reference) {
    const auto& [time, waited, asleep] = cost;
    ++moves;
    asleep_seconds += asleep.count();
    if (work) *work += time / reference;
    waited_seconds += Seconds(waited).count();
    seconds += std::chrono::duration<double>(time).count();
    const auto bits =
        static_cast<std::size_t>(std::bit_width(static_cast<Count>(time.count()) >> 1));
    ++histogram[std::min(bits, histogram.size() - 1)];
  }

  void add(const MoveTimes& more) {
    moves += more.moves;
    seconds += more.seconds;
    waited_seconds += more.waited_seconds;
    asleep_seconds += more.asleep_seconds;
    retried_games += more.retried_games;
    by_round.add(more.by_round);
    work = work && more.work ? std::optional(*work + *more.work) : std::nullopt;
    for (std::size_t i = 0; i < histogram.size(); ++i) histogram[i] += more.histogram[i];
  }

  [[nodiscard]] std::optional<double> mean() const {
    return moves > 0 ? std::optional(seconds / static_cast<double>(moves)) : std::nullopt;
  }

  /// The mean, with an interval as wide in proportion as that of the rounds that are known.
  [[nodiscard]] Measured measured() const {
    const Measured known = by_round.measured();
    const double all = mean().value_or(0);
    return known.interval ? known.times(all / known.value) : Measured{all};
  }

  /// What the reference work took meanwhile.
  [[nodiscard]] std::optional<Seconds> reference() const {
    return work && *work > 0 ? std::optional(Seconds(seconds / *work)) : std::nullopt;
  }

  /// The seconds of a move, with its sleep, on a machine where the reference work takes so long.
  [[nodiscard]] std::optional<double> mean_at(std::optional<Seconds> there) const {
    if (!there || !work || *work <= 0 || moves == 0) return std::nullopt;
    return ((*work * there->count()) + asleep_seconds) / static_cast<double>(moves);
  }
};

/// A growth in the time of a move that is too small to mean anything. Beside outside programs every
/// move begins with cold caches, and what that costs is up to the machine.
constexpr Seconds timing_noise(bool has_programs) { return Seconds(has_programs ? 20e-6 : 0.5e-6); }

/// Whether work waited so long for a core that others must have shared its caches too, which slows
/// even CPU time.
constexpr bool was_busy(double cpu_seconds, double waited_seconds) {
  return waited_seconds > 0.05 && waited_seconds > cpu_seconds / 4;
}

/// A stretch of play in one process.
struct Segment {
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
Segment begin_segment(std::string command, unsigned threads);

/// All that depends on the clock or the machine.
struct Timing {
  std::vector<Segment> segments{};
  std::vector<MoveTimes> players{};
  /// About files of times that could not be read.
  std::vector<std::string> warnings{};

  void add(const Timing& more) {
    segments.insert(segments.end(), more.segments.begin(), more.segments.end());
    warnings.insert(warnings.end(), more.warnings.begin(), more.warnings.end());
    for (PlayerId id = 0; id < players.size(); ++id) players[id].add(more.players[id]);
  }

  /// `reference` is the time of the reference work, beside that game.
  void add(const Record& record, Seconds reference) {
    for (const MoveNote& note : record.notes) {
      if (!note.cost) continue;
      MoveTimes& times = players[record.fixture.players[note.seat]];
      times.add(*note.cost, reference);
      times.by_round.add(record.fixture.round, Seconds(note.cost->cpu).count(), 1);
    }
    for (const Forfeit& each : record.retried) {
      if (each.details.doubt == Doubt::UsedProcess && record.forfeit_of(each.seat) == nullptr)
        ++players[record.fixture.players[each.seat]].retried_games;
    }
  }
};

}  // namespace roundrobin
