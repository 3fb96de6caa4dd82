#include "tournament/results/tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "tournament/results/hashes.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

std::size_t distinct_cap(const Manifest& manifest) {
  return std::clamp<std::size_t>(kDistinctInAll / manifest.pairs(), kFewestDistinct, kMostDistinct);
}

}  // namespace

Tally::Tally(const Manifest& manifest, const Schedule& schedule)
    : statistics(manifest.statistics),
      players(manifest.players.size()),
      scatter(players.size()),
      seats(manifest.seats()),
      has_whole_rounds_(manifest.has_matches()),
      games_per_round_(manifest.has_stages() ? 0 : schedule.games_per_round()),
      opening_cycle_(schedule.opening_cycle()),
      seats_(manifest.seats()),
      margin_sign_(manifest.margin_sign()),
      distinct_cap_(distinct_cap(manifest)),
      round_points_(players.size()) {
  for (const Entrant& player : manifest.players) name_hashes_.push_back(hash_of(player.name));
}

// Flattened, so that each hash is compiled for its own length.
[[gnu::flatten]] void Tally::add(const Record& record) {
  if (record.fixture.round != round_) end_round();
  round_ = record.fixture.round;
  ++games;

  const Hash play = hash_of_play(record);
  const auto& seated = record.fixture.players;
  const Hash game = hash_of({play, seated[0], seated[1], seated[2], seated[3]});
  signature = hash_of({play, static_cast<std::uint64_t>(record.end())}, signature);
  for (Seat seat = 0; seat < seats_; ++seat) {
    add_seat(record, seat, play);
    for (Seat rival = 0; rival < seats_; ++rival) {
      if (seated[seat] < seated[rival]) add_pair(record, seat, rival, play, game);
    }
  }
  for (const Forfeit& forfeit : record.forfeits) {
    PlayerTally& player = players[seated[forfeit.seat]];
    if (player.forfeits++ == 0)
      player.first_forfeit = fmt::format("game {}, {}: {}", record.fixture.id, name_of(forfeit.end),
                                         printable(forfeit.cause));
    player.unplayed += Count{forfeit.is_unplayed};
    player.is_disqualified |= forfeit.details.is_disqualified;
  }
  for (Seat rival = 1; rival < seats_; ++rival) match_.is_blank |= is_blank(record, 0, rival);
  if (++match_.games == seats_ || !has_whole_rounds_) end_match();
  if (++round_games_ == games_per_round_) end_round();
}

void Tally::add_seat(const Record& record, Seat seat, Hash play) {
  const PlayerId id = record.fixture.players[seat];
  PlayerTally& player = players[id];
  Count worst_result = 2;
  for (Seat rival = 0; rival < seats_; ++rival) {
    if (rival == seat) continue;
    worst_result = std::min(worst_result, record.half_points(seat, rival));
    if (record.end() != End::Normal && statistics != Statistics::First) continue;
    player.margin += margin_sign_ * (std::int64_t{record.score[seat]} - record.score[rival]);
    ++player.margins;
  }
  const Count half_points = record.half_points(seat);
  player.results.add(worst_result);
  player.half_points += half_points;
  match_.half_points[seat] += half_points;
  player.turns += record.turns[seat];
  record.add_boards_to(player.boards, seat);
  player.fingerprint += hash_of({play, round_, seat});
  round_points_[id] += static_cast<double>(half_points) / 2;
  signature = hash_of({name_hashes_[id], record.boards[seat].value_or(~Boards{0})}, signature);
}

void Tally::add_pair(const Record& record, Seat first, Seat second, Hash play, Hash game) {
  const PlayerId a = record.fixture.players[first];
  const PlayerId b = record.fixture.players[second];
  std::uint32_t& number = pair_numbers_[(a * players.size()) + b];
  if (number == 0) {
    pairs.emplace_back(a, b, distinct_cap_);
    number = static_cast<std::uint32_t>(pairs.size());
  }
  PairTally& pair = pairs[number - 1];
  if (!pair.is_in_round()) round_pairs_.push_back(number - 1);
  pair.add(record.half_points(first, second), play, game, is_blank(record, first, second));
  pair.unplayed += Count{record.is_unplayed() && record.is_blank(first, second)};
}

void Tally::end_match() {
  // A program that never moves loses from every seat. One such game alone would favour a seat.
  const OpenMatch match = std::exchange(match_, {});
  if (match.is_blank) return;
  round_meetings_ += match.games * (seats_ - 1);
  for (Seat seat = 0; seat < seats_; ++seat) round_seats_[seat] += match.half_points[seat];
}

void Tally::end_round() {
  if (round_games_ == 0) return;
  end_match();
  std::size_t fresh_pairs = 0;
  for (const std::uint32_t pair : round_pairs_) {
    if (pairs[pair].end_round(round_, round_ % opening_cycle_)) ++fresh_pairs;
  }
  if (has_whole_rounds_ && round_games_ == games_per_round_ && fresh_pairs == round_pairs_.size())
    scatter.add(round_points_);
  for (Seat seat = 0; seat < seats_ && round_meetings_ > 0; ++seat)
    seats[seat].add(round_meetings_, round_seats_[seat], fresh_pairs > 0);

  round_games_ = round_meetings_ = 0;
  round_seats_ = {};
  round_pairs_.clear();
  if (has_whole_rounds_) std::ranges::fill(round_points_, 0);
}

}  // namespace roundrobin
