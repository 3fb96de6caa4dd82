#include "tournament/run/cut_short.hpp"

#include <algorithm>
#include <utility>

namespace roundrobin {

void CutShort::note(const Record& record) {
  FirstGames& games = first_games_of(record.fixture);
  if (is_open(games) && record.fixture.id == next_id(games, record.fixture)) add(record, games);
}

void CutShort::play(GameId id, Played& played) {
  const Fixture fixture = schedule_.fixture(id);
  FirstGames& games = first_games_of(fixture);
  PerSeat<bool> is_absent{};
  {
    const std::scoped_lock lock(games.mutex);
    while (is_open(games) && next_id(games, fixture) <= id) {
      const GameId next = next_id(games, fixture);
      Played first;
      play_(next, {}, first);
      add(first.record, games);
      games.unclaimed.emplace(next, std::move(first));
    }
    if (auto found = games.unclaimed.extract(id)) {
      played = std::move(found.mapped());
      return;
    }
    const bool is_later = fixture.round >= first_games_ / fixture.seats;
    for (Seat seat = 0; seat < fixture.seats; ++seat)
      is_absent[seat] = is_later && std::ranges::count(games.hanging, fixture.players[seat]) > 0;
  }
  play_(id, is_absent, played);
}

CutShort::FirstGames& CutShort::first_games_of(const Fixture& fixture) {
  const std::scoped_lock lock(mutex_);
  return tables_[schedule_.match_of(fixture.id % schedule_.games_per_round())];
}

bool CutShort::is_open(const FirstGames& games) const {
  return games.known == 0 || (games.known < first_games_ && !games.hanging.empty());
}

GameId CutShort::next_id(const FirstGames& games, const Fixture& fixture) const {
  const GameId first = schedule_.match_of(fixture.id % schedule_.games_per_round()) * fixture.seats;
  return first + (games.known / fixture.seats * schedule_.games_per_round()) +
         (games.known % fixture.seats);
}

void CutShort::add(const Record& record, FirstGames& games) {
  std::vector<PlayerId> hanging;
  for (const Forfeit& forfeit : record.forfeits) {
    const PlayerId player = record.fixture.players[forfeit.seat];
    if (forfeit.end == End::Timeout &&
        (games.known == 0 || std::ranges::count(games.hanging, player) > 0))
      hanging.push_back(player);
  }
  games.hanging = std::move(hanging);
  ++games.known;
}

}  // namespace roundrobin
