#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <vector>

#include "strategies/othello/expert/table.hpp"

namespace roundrobin::othello {

/// A bound on a score, and the move that gave it.
struct Bound {
  Score score = 0;
  Square move{};
};

class Team;

/// One thread of a team.
class TeamMember {
 public:
  explicit TeamMember(Team& its_team) : team(its_team) {}

  /// False once another has answered a question that this one is working on.
  [[nodiscard]] bool is_needed() const { return answers_.load(std::memory_order_relaxed) == 0; }

  Team& team;

 private:
  friend Team;
  std::atomic<int> answers_ = 0;
};

/// What the threads that solve one position share. All walk the same tree, and each puts off a move
/// that another is searching (Weill's ABDADA). Only large subtrees are shared, so one lock serves.
class Team {
 public:
  /// The fewest empty squares of a shared position.
  static constexpr int kSharedFrom = 14;

  /// While this lives, a member is asking whether a position's score is above the bar.
  class Question {
   public:
    Question(TeamMember& member, Position position, Score bar);
    Question(const Question&) = delete;
    Question& operator=(const Question&) = delete;
    ~Question();

    /// If another member has found it since this one asked.
    [[nodiscard]] std::optional<Score> answer() const;
    /// Tells the table, and all who are asking the same.
    void settle(Bound found);

   private:
    friend Team;
    TeamMember& member_;
    Position position_;
    Score bar_;
    std::optional<Score> answer_;
  };

  /// The table is no larger than a position with so many empty squares needs.
  Team(Megabytes most, int empty);

  [[nodiscard]] std::optional<TranspositionTable::Entry> find(Position position) const;
  [[nodiscard]] bool is_asked(Position position) const;

  /// The result of a pass at the root, as the first member to finish it found it. Bounds can
  /// differ, and the members must go on to the same bar.
  Bound agree(std::size_t pass, Bound found);

 private:
  mutable std::mutex mutex_;
  Pages pages_;
  TranspositionTable table_;
  std::vector<Question*> questions_;
  std::vector<Bound> passes_;
};

}  // namespace roundrobin::othello
