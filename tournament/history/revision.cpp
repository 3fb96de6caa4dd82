#include "tournament/history/revision.hpp"

#include <algorithm>
#include <cmath>

#include "tournament/commands/check.hpp"
#include "tournament/results/round_pairer.hpp"
#include "tournament/store/stored_run.hpp"
#include "tournament/store/timing_file.hpp"

namespace roundrobin {
namespace {

Seat own_seat(const Record& record) { return record.fixture.players[0] == 0 ? 0 : 1; }

void add_up(const Folder& folder, Revision& revision) {
  StoredRun run(folder);
  DistinctSet seen(kMostDistinct);
  Tally tally(run.manifest, run.schedule);
  const PlayerTally& own = tally.players[0];
  const Count per_round = run.schedule.games_per_round();
  Count before = 0;
  Hash round = 0;
  for (Record record; run.log.next(record);) {
    tally.add(record);
    round = hash_of({hash_of_play(record)}, round);
    if (tally.games % per_round != 0) continue;
    revision.sample.add(per_round, own.half_points - std::exchange(before, own.half_points),
                        seen.add(std::exchange(round, 0)) == DistinctSet::Sighting::New);
  }
  revision.forfeits = own.forfeits;
  if (own.boards && own.turns > 0)
    revision.boards_per_move = static_cast<double>(*own.boards) / static_cast<double>(own.turns);
  revision.times = read_timing(folder, run.manifest).players[0];
}

/// Leaves it to a test whether a change is a gain or a loss.
void compare_games(const Folder& earlier, const Folder& later, Revision& revision) {
  StoredRun before(earlier);
  StoredRun after(later);
  RoundPairer pairer;
  revision.step = Step::Identical;
  for (Record then, now; before.log.next(then) && after.log.next(now);) {
    pairer.add(then, now, own_seat(now), revision.paired);
    if (then.moves != now.moves || then.end() != now.end()) revision.step = Step::Changed;
  }
  pairer.close(revision.paired);
}

/// With the chance of any false step held to that of `check`.
void test_changes(std::span<Revision> revisions) {
  std::vector<Revision*> changed;
  std::vector<double> p_values;
  for (Revision& each : revisions) {
    if (each.step != Step::Changed) continue;
    changed.push_back(&each);
    p_values.push_back(each.paired.p_of_change());
  }
  const std::vector<bool> is_real = significant_together(p_values, kFalseAlarmRate);
  for (std::size_t i = 0; i < changed.size(); ++i) {
    if (is_real[i])
      changed[i]->step = changed[i]->paired.change().elo > 0 ? Step::Stronger : Step::Weaker;
  }
}

/// Commits may have been played on other days and machines.
void bring_to_one_machine(std::span<Revision> revisions) {
  std::optional<Seconds> reference;
  for (const Revision& each : revisions) {
    if (each.times.reference()) reference = each.times.reference();
  }
  for (Revision& each : revisions) each.seconds_per_move = each.times.mean_at(reference);
}

void compare_times(const Revision& earlier, Revision& later, Seconds noise) {
  if (!earlier.seconds_per_move || !later.seconds_per_move) return;
  const double before = *earlier.seconds_per_move;
  const double now = *later.seconds_per_move;
  later.slowdown = now / before;
  if (std::max(now, before) > kNotableSlowdown * std::min(now, before) &&
      std::abs(now - before) > noise.count())
    later.speed = now > before ? SpeedStep::Slower : SpeedStep::Faster;
}

}  // namespace

Elo Revision::elo_at(double score) const {
  const double least = 0.5 / (sample.games() + 1);
  return elo_of(std::clamp(score, least, 1 - least));
}

std::optional<Revision> measure(std::span<Revision> revisions) {
  std::vector<Revision*> played;
  std::optional<Folder> earlier;
  for (Revision& each : revisions) {
    if (!each.games) continue;
    add_up(*each.games, each);
    each.step = Step::First;
    if (earlier) compare_games(*earlier, *each.games, each);
    earlier = each.games;
    played.push_back(&each);
  }
  if (!earlier) return std::nullopt;
  test_changes(revisions);
  bring_to_one_machine(revisions);
  const Seconds noise = timing_noise(earlier->read_manifest().has_programs());
  for (std::size_t i = 1; i < played.size(); ++i) {
    Revision& later = *played[i];
    compare_times(*played[i - 1], later, noise);
    if (later.forfeits > 0 && played[i - 1]->forfeits == 0 && later.step != Step::Weaker)
      later.step = Step::Forfeits;
  }
  Revision overall = *played.back();
  const std::optional<Folder>& first = played[0]->games;
  if (played.size() < 3 || !first) return std::nullopt;
  overall.paired = {};
  compare_games(*first, *earlier, overall);
  compare_times(*played[0], overall, noise);
  return overall;
}

}  // namespace roundrobin
