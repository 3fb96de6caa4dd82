#include "tournament/results/survey.hpp"

#include <limits>

namespace roundrobin {

Survey::Survey(const Manifest& manifest, std::optional<PlayerId> player)
    : margins(manifest.players.size()),
      boards_by_move(margins.size()),
      margin_sign_(manifest.margin_sign()),
      player_(player),
      // Without matches, players meet few of the others, and seldom.
      games_a_pair_(
          !manifest.has_matches()
              ? kSampleSize
              : std::max<Count>(2, kSampleSize / (player ? margins.size() - 1 : manifest.pairs()))),
      pair_games_(margins.size() * margins.size()) {}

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
  Count ply = record.opening_plies;
  for (const MoveNote& note : record.notes) {
    if (ply >= kMostMovesCounted) break;
    std::vector<ClusteredMean>& means = boards_by_move[fixture.players[note.seat]];
    means.resize(std::max<std::size_t>(means.size(), ply + 1));
    if (note.boards) means[ply].add(static_cast<double>(*note.boards), 1);
    ++ply;
  }
  if (!player_ || fixture.has(*player_)) add_to_sample(record);
}

void Survey::add_to_sample(const Record& record) {
  const Fixture& fixture = record.fixture;
  Count rank = std::numeric_limits<Count>::max();
  for (Seat a = 0; a < fixture.seats; ++a) {
    for (Seat b = 0; b < fixture.seats; ++b) {
      if (fixture.players[a] < fixture.players[b])
        rank = std::min(rank,
                        pair_games_[(fixture.players[a] * margins.size()) + fixture.players[b]]++);
    }
  }
  if (!record.forfeits.empty() && ++forfeited_games <= kForfeitsKept) {
    forfeited.push_back(record);
    sample.push_back({.rank = 0, .record = record});
  } else if (rank < games_a_pair_ && sample.size() < 2 * kSampleSize) {
    sample.push_back({.rank = rank, .record = record});
  }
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
