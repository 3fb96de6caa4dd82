#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/referee/game_type.hpp"
#include "tournament/results/timing.hpp"

namespace roundrobin {

/// One decision of `compare`.
struct Answer {
  std::optional<std::string> move{};
  std::optional<Score> value{};
  std::optional<Boards> boards{};
  std::optional<Count> evaluations{};
  std::optional<Count> cutoffs{};
  std::optional<Count> moves_found{};
  /// For random ties: how many moves had the best value, and whether it was one of them.
  std::optional<Count> best_moves{};
  std::optional<bool> is_among_best{};
  /// Of CPU time: the median of the repeats.
  Count nanoseconds = 0;
  std::optional<Count> scalar_nanoseconds{};
  /// Of the minimal tree, at a fixed depth; and with a budget, the depth that it allowed.
  std::optional<Boards> minimal_boards{};
  std::optional<Count> depth_reached{};
};

/// One spec's answers, by position.
struct Series {
  std::string spec{};
  std::vector<Answer> answers{};
  /// How often each decision was timed.
  Count repeats = 1;
};

/// A row of a table: which series it shows, by index.
struct CompareRow {
  std::string name{};
  std::size_t series = 0;
  std::optional<Count> depth{};
  /// The same series without its random ties or, among the techniques, without the one it adds.
  std::optional<std::size_t> twin{};
};

/// All that `compare` measures and stores.
struct Measurements {
  std::string game{};
  std::string rules{};
  Seed seed = 1;
  Segment segment{};
  std::vector<std::string> positions{};
  /// By position: neighbours from one game have the same number.
  std::vector<Count> games{};
  /// By position; empty if the game has none.
  std::vector<Phase> phases{};
  /// Whether other work kept the searches waiting.
  bool was_busy = false;
  /// The first release stored single wall-clock times.
  bool has_cpu_times = true;
  std::vector<Series> series{};
  /// As the user listed them.
  std::vector<CompareRow> players{};
  /// Each kind of searcher among them, at every depth up to its own.
  std::vector<CompareRow> depths{};
  /// From plain alpha-beta onwards, if they were asked for.
  std::vector<CompareRow> techniques{};
  /// Each player that may miss the maximum, at smaller budgets and its own.
  std::vector<CompareRow> budgets{};
  /// The series whose values are the true maxima.
  std::optional<std::size_t> exact{};
};

}  // namespace roundrobin
