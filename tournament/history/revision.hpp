#pragma once

#include <span>

#include "tournament/history/repository.hpp"
#include "tournament/results/timing.hpp"
#include "tournament/run/build.hpp"
#include "tournament/stats/paired.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// How a commit plays, beside the last one before it that could play.
enum class Step : std::uint8_t { First, Identical, Changed, Stronger, Weaker, Forfeits, Broken };

/// A change in the time of a move counts from this ratio.
inline constexpr double kNotableSlowdown = 1.5;

enum class SpeedStep : std::uint8_t { None, Slower, Faster };

/// A commit, and what its player did.
struct Revision {
  Commit commit;
  /// It has one of these two: a finished run whose first player it is, or why it could not play.
  std::optional<Folder> games{};
  std::optional<BuildFailure> failure{};

  // `measure` fills in the rest.
  Step step = Step::Broken;
  /// Against all the opponents together.
  Sample sample{};
  Count forfeits = 0;
  std::optional<double> boards_per_move{};
  MoveTimes times{};
  /// On the machine that played the newest commit.
  std::optional<double> seconds_per_move{};
  /// These compare it with that earlier commit.
  PairedSample paired{};
  std::optional<double> slowdown{};
  SpeedStep speed = SpeedStep::None;

  /// Of a score of its. Half a point keeps a sweep finite.
  [[nodiscard]] Elo elo_at(double score) const;
};

/// Reads their games, oldest first, and judges each step. Small steps add up, so if there are
/// several it returns the last revision beside the first. Throws InputError.
std::optional<Revision> measure(std::span<Revision> revisions);

}  // namespace roundrobin
