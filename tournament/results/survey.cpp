#include "tournament/results/survey.hpp"

#include <limits>

#include "tournament/results/hashes.hpp"

namespace roundrobin {

Survey::Survey(const Manifest& manifest, std::size_t size, std::optional<PlayerId> player)
    : margins(manifest.players.size()),
      boards(margins.size()),
      boards_by_move(margins.size()),
      margin_sign_(manifest.margin_sign()),
      player_(player),
      room_(size),
      // Without matches, players meet few of the others, and seldom.
      games_a_pair_(
          !manifest.has_matches() || manifest.has_stages()
              ? size
              : std::max<Count>(2, size / (player ? margins.size() - 1 : manifest.pairs()))) {}

void Survey::add(const Record& record) {
  const Fixture& fixture = record.fixture;
  for (Seat seat = 0; seat < fixture.seats; ++seat) {
    Score best_rival = std::numeric_limits<Score>::min();
    for (Seat rival = 0; rival < fixture.seats; ++rival) {
      if (rival != seat) best_rival = std::max(best_rival, record.score[rival]);
    }
    // The score of a game that a player left does not say who won it.
    if (record.end() == End::Normal)
      ++margins[fixture.players[seat]]
               [margin_sign_ * (std::int64_t{record.score[seat]} - best_rival)];
  }
  add_boards(record);
  if (!player_ || fixture.has(*player_)) add_to_sample(record);
}

void Survey::list(const Record& record) {
  const auto kept = std::ranges::find(sample, record.fixture.id,
                                      [](const Sampled& each) { return each.record.fixture.id; });
  if (kept == sample.end() || kept->rank > kFirstOfResult) ++games_needed_;
  (kept == sample.end() ? sample.emplace_back(Sampled{.rank = kListed, .record = record}) : *kept)
      .rank = kListed;
}

void Survey::add_boards(const Record& record) {
  const Fixture& fixture = record.fixture;
  const auto& seated = fixture.players;
  const bool is_fresh =
      seen_.is_full() ||
      seen_.add(hash_of({hash_of_play(record), seated[0], seated[1], seated[2], seated[3]})) !=
          DistinctSet::Sighting::Known;
  for (Seat seat = 0; seat < fixture.seats; ++seat)
    boards[seated[seat]].add(fixture.round, static_cast<double>(record.boards[seat].value_or(0)),
                             static_cast<double>(record.turns[seat]), is_fresh);
  Count ply = record.opening_plies;
  for (const MoveNote& note : record.notes) {
    if (ply >= kMostMovesCounted) break;
    std::vector<MeanByRound>& means = boards_by_move[seated[note.seat]];
    means.resize(std::max<std::size_t>(means.size(), ply + 1));
    if (note.boards) means[ply].add(fixture.round, static_cast<double>(*note.boards), 1, is_fresh);
    ++ply;
  }
}

void Survey::add_to_sample(const Record& record) {
  const auto& seated = record.fixture.players;
  Count rank = std::numeric_limits<Count>::max();
  for (Seat a = 0; a < record.fixture.seats; ++a) {
    for (Seat b = 0; b < record.fixture.seats; ++b) {
      if (seated[a] >= seated[b]) continue;
      PairSeen& pair = pairs_[(seated[a] * margins.size()) + seated[b]];
      const bool is_new = !std::exchange(pair.results[record.half_points(a, b)], true);
      const Count first = pair.games == 0 ? kFirstOfPairing : kFirstOfResult;
      rank = std::min(rank, is_new ? first : kFirstOfResult + pair.games);
      ++pair.games;
    }
  }
  if (!record.forfeits.empty() && ++forfeited_games <= kForfeitsKept) {
    forfeited.push_back(record);
    rank = kListed;
  }
  if (rank <= kFirstOfResult) {
    if (++games_needed_ > kMostNeededGames && rank != kListed) return;
  } else {
    if (rank - kFirstOfResult >= games_a_pair_ || room_ == 0) return;
    --room_;
  }
  sample.push_back({.rank = rank, .record = record});
}

void Survey::add_llr(Count games, double llr) {
  constexpr std::size_t kMostPoints = 1000;
  // The last point was kept only for being the last, unless it fell on the stride.
  if (llr_points_ > 0 && (llr_points_ - 1) % llr_stride_ != 0) llr_trace.pop_back();
  llr_trace.emplace_back(games, llr);
  ++llr_points_;
  if (llr_trace.size() <= kMostPoints || (llr_points_ - 1) % llr_stride_ != 0) return;
  for (std::size_t i = 0; 2 * i < llr_trace.size(); ++i) llr_trace[i] = llr_trace[2 * i];
  llr_trace.resize((llr_trace.size() + 1) / 2);
  llr_stride_ *= 2;
}

}  // namespace roundrobin
