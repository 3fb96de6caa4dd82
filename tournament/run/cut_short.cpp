#include "tournament/run/cut_short.hpp"

#include <algorithm>
#include <utility>

namespace roundrobin {

void CutShort::note(const Record& record) {
  FirstGames& games = first_games_of(record.fixture);
  if (is_open(games) && record.fixture.id == nth_game(games.known, record.fixture))
    add(record, games);
}

void CutShort::play(GameId id, Played& played) {
  const Fixture fixture = schedule_.fixture(id);
  FirstGames& games = first_games_of(fixture);
  PerSeat<bool> is_absent{};
  {
    const std::scoped_lock lock(games.mutex);
    while (is_open(games) && nth_game(games.known, fixture) <= id) {
      const GameId next = nth_game(games.known, fixture);
      Played first;
      play_(next, {}, first);
      add(first.record, games);
      games.unclaimed.emplace(next, std::move(first));
    }
    if (auto found = games.unclaimed.extract(id)) {
      played = std::move(found.mapped());
      return;
    }
    const bool is_later = id >= nth_game(first_games_, fixture);
    for (Seat seat = 0; seat < fixture.seats; ++seat)
      is_absent[seat] = is_later && std::ranges::count(games.hanging, fixture.players[seat]) > 0;
  }
  play_(id, is_absent, played);
}

CutShort::FirstGames& CutShort::first_games_of(const Fixture& fixture) {
  const std::scoped_lock lock(mutex_);
  return tables_[schedule_.table_of(fixture).first];
}

bool CutShort::is_open(const FirstGames& games) const {
  return games.known == 0 || (games.known < first_games_ && !games.hanging.empty());
}

GameId CutShort::nth_game(Count number, const Fixture& fixture) const {
  const auto [first, stride] = schedule_.table_of(fixture);
  return first + (number / fixture.seats * stride) + (number % fixture.seats);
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
