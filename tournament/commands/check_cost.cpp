#include "tournament/commands/check_cost.hpp"

namespace roundrobin {

void CostTally::RatioByRound::add(Round round, double part, double whole) {
  if (round != round_) {
    earlier_ = closed();
    round_ = round;
    part_ = whole_ = 0;
  }
  part_ += part;
  whole_ += whole;
}

ClusteredMean CostTally::RatioByRound::closed() const {
  ClusteredMean all = earlier_;
  if (whole_ > 0) all.add(part_, whole_);
  return all;
}

void CostTally::add(const Record& stored, Seat seat, const Audit& today, Seconds reference) {
  const Round round = stored.fixture.round;
  turns_ += stored.turns[seat];
  stored.add_boards_to(boards_before_, seat);
  const bool stopped_early = today.forfeit && today.first_difference;
  add_boards(boards_today_, stopped_early ? std::nullopt : today.boards);
  growth_of_boards_.add(round, static_cast<double>(today.boards.value_or(0)),
                        static_cast<double>(stored.boards[seat].value_or(0)));
  for (const MoveNote& note : today.notes) {
    if (!note.cost) continue;
    times_.add(*note.cost, reference);
    work_per_move_.add(round, (note.cost->cpu + note.cost->asleep) / reference, 1);
  }
}

CostChange CostTally::boards() const {
  const auto per_move = [&](const std::optional<Boards>& boards) {
    return boards && turns_ > 0
               ? std::optional(static_cast<double>(*boards) / static_cast<double>(turns_))
               : std::nullopt;
  };
  CostChange change{.before = per_move(boards_before_), .now = per_move(boards_today_)};
  if (change.ratio()) change.interval = growth_of_boards_.closed().interval();
  return change;
}

CostChange CostTally::time(const MoveTimes& before, Seconds noise) const {
  // No work follows the machine exactly as a player does. This is how far they part, as measured.
  constexpr double kDrift = 0.1;
  CostChange change{.before = before.mean_at(times_.reference()),
                    .now = times_.mean_at(times_.reference()),
                    .noise = noise.count()};
  const ClusteredMean work = work_per_move_.closed();
  const auto ratio = change.ratio();
  if (const auto range = work.interval(kDrift); range && ratio)
    change.interval = {.low = *ratio * range->low / work.mean(),
                       .high = *ratio * range->high / work.mean()};
  return change;
}

}  // namespace roundrobin
