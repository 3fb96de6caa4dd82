#include "strategies/othello/expert/team.hpp"

#include <algorithm>

namespace roundrobin::othello {

Team::Question::Question(TeamMember& member, Position position, Score bar)
    : member_(member), position_(position), bar_(bar) {
  const std::scoped_lock lock(member.team.mutex_);
  member.team.questions_.push_back(this);
}

Team::Question::~Question() {
  const std::scoped_lock lock(member_.team.mutex_);
  std::erase(member_.team.questions_, this);
  if (answer_) --member_.answers_;
}

std::optional<Score> Team::Question::answer() const {
  const std::scoped_lock lock(member_.team.mutex_);
  return answer_;
}

void Team::Question::settle(Bound found) {
  Team& team = member_.team;
  const std::scoped_lock lock(team.mutex_);
  team.table_.store(position_, position_.empties(), bar_, bar_, found.score, found.move);
  for (Question* const other : team.questions_) {
    if (other == this || other->position_ != position_ || other->bar_ != bar_) continue;
    if (!std::exchange(other->answer_, found.score)) ++other->member_.answers_;
  }
}

Team::Team(Megabytes most, int empty)
    : table_(buckets_in(pages_, most, 3 * (empty - kSharedFrom + 2) / 2), 1) {}

std::optional<TranspositionTable::Entry> Team::find(Position position) const {
  const std::scoped_lock lock(mutex_);
  const TranspositionTable::Entry* const known = table_.find(position);
  return known != nullptr ? std::optional(*known) : std::nullopt;
}

bool Team::is_asked(Position position) const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::count(questions_, position, &Question::position_) > 0;
}

Bound Team::agree(std::size_t pass, Bound found) {
  const std::scoped_lock lock(mutex_);
  if (pass == passes_.size()) passes_.push_back(found);
  return passes_[pass];
}

}  // namespace roundrobin::othello
