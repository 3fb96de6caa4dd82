#include "tournament/schedule/schedule.hpp"

#include <limits>
#include <numeric>

namespace roundrobin {
namespace {

std::vector<Opening> openings_of(const GameType& game, const Terms& terms,
                                 const OpeningSource& source, Round rounds) {
  if (source.random_plies == 0) return source.list;
  return game.random_openings(terms.rules, source.random_plies,
                              std::min<Count>(rounds, kMostOpenings),
                              Random(terms.seed).fork("openings"));
}

}  // namespace

Schedule::Schedule(const GameType& game, const Terms& terms, const Scheduling& scheduling,
                   std::unique_ptr<Pairings> pairings)
    : game_(&game),
      rules_(terms.rules),
      seats_(game.seats(terms.rules)),
      shard_(scheduling.shard),
      has_matches_(scheduling.has_matches()),
      pairings_(std::move(pairings)),
      openings_(std::make_shared<std::vector<Opening>>(
          openings_of(game, terms, scheduling.openings, pairings_->rounds()))),
      deals_(Random(terms.seed).fork("deals")) {}

Schedule Schedule::only(Shard shard) const {
  Schedule part = *this;
  part.shard_ = shard;
  return part;
}

Count Schedule::games_of(Shard shard) const {
  if (shard.count == 1) return pairings_->games();
  const Count matches = match_of((shard.end ? *shard.end : pairings_->games()) - shard.first);
  return shard.first + ((matches + shard.count - 1 - shard.index) / shard.count * seats_);
}

Count Schedule::period() const {
  return games_per_round() / std::gcd(match_of(games_per_round()), shard_.count);
}

Opening Schedule::opening(Round round) const {
  if (!openings_->empty()) return (*openings_)[round % openings_->size()];
  return {.start = game_->deal(rules_, deals_.fork(round))};
}

Opening Schedule::opening_of(const Record& stored) const {
  return has_matches_ ? opening(stored.fixture.round) : Opening{.start = stored.start};
}

Round Schedule::opening_cycle() const {
  return !has_matches_ || has_deals() ? std::numeric_limits<Round>::max()
                                      : std::max<Round>(openings_->size(), 1);
}

}  // namespace roundrobin
