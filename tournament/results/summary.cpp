#include "tournament/results/summary.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "strategies/core/spec_text.hpp"

namespace roundrobin {
namespace {

std::pair<PlayerId, PlayerId> ids_of(const PairSummary& pair) { return {pair.a, pair.b}; }

PlayerSummary summarise(const Entrant& entrant, const PlayerTally& tally, Seat seats) {
  PlayerSummary player{.name = entrant.name,
                       .spec = entrant.spec,
                       .results = tally.results,
                       .forfeits = tally.forfeits,
                       .unplayed = tally.unplayed,
                       .first_forfeit = tally.first_forfeit,
                       .is_disqualified = tally.is_disqualified,
                       .turns = tally.turns,
                       .boards = tally.turns > 0 ? tally.boards : std::nullopt};
  if (const auto meetings = static_cast<double>(tally.results.games() * (seats - 1));
      meetings > 0) {
    player.score = static_cast<double>(tally.half_points) / 2 / meetings;
  }
  if (tally.margins > 0)
    player.margin = static_cast<double>(tally.margin) / static_cast<double>(tally.margins);
  return player;
}

/// Errors shrink with the square root of the games.
std::optional<Count> games_to_separate(const Gap& gap, double games_a_pairing,
                                       Statistics statistics) {
  if (gap.is_significant() || gap.lead == 0) return std::nullopt;
  // A gap that only just reaches the interval's edge would be found half the time.
  constexpr double kZ80 = 0.8416212335729143;
  const double needed = gap.margin * (statistics == Statistics::First ? 1 : 1 + (kZ80 / kZ95));
  const double more = games_a_pairing * (std::pow(needed / gap.lead, 2) - 1);
  if (more > kMostGames) return std::nullopt;
  const double step = std::max(2.0, std::pow(10, std::floor(std::log10(std::max(more, 1.0))) - 1));
  return static_cast<Count>(std::max(1.0, std::ceil(more / step)) * step);
}

/// Each player against the costliest that played the same games, or else against its twin without
/// random ties.
std::vector<Comparison> compare_alike(const Tally& tally, const Summary& summary) {
  std::vector<Comparison> same_games;
  std::vector<Comparison> random_ties;
  const auto& players = summary.players;
  for (PlayerId id = 0; id < players.size(); ++id) {
    if (players[id].results.games() == 0) continue;
    std::optional<PlayerId> costliest;
    for (PlayerId other = 0; other < players.size(); ++other) {
      if (tally.players[other].fingerprint != tally.players[id].fingerprint) continue;
      if (!costliest || players[other].boards > players[*costliest].boards) costliest = other;
    }
    if (costliest && costliest != id && players[id].forfeits == 0U) {
      same_games.push_back({.player = id, .reference = *costliest, .same_games = true});
    } else if (const auto twin_spec = without_random_ties(players[id].spec.value_or(""))) {
      const auto twin = std::ranges::find(players, twin_spec, &PlayerSummary::spec);
      if (twin == players.end()) continue;
      random_ties.push_back(
          {.player = id, .reference = static_cast<PlayerId>(twin - players.begin())});
    }
  }
  same_games.insert(same_games.end(), random_ties.begin(), random_ties.end());
  return same_games;
}

}  // namespace

std::optional<double> PlayerSummary::boards_a_move() const {
  if (!boards || !turns || *turns == 0) return std::nullopt;
  return static_cast<double>(*boards) / static_cast<double>(*turns);
}

PairSummary PairSummary::reversed() const {
  PairSummary other = *this;
  std::swap(other.a, other.b);
  other.results = results.reversed();
  other.estimate = {.score = 1 - estimate.score,
                    .low = 1 - estimate.high,
                    .high = 1 - estimate.low,
                    .los = 1 - estimate.los};
  if (other.pentanomial) std::ranges::reverse(*other.pentanomial);
  return other;
}

std::optional<PairSummary> Summary::pair(PlayerId a, PlayerId b) const {
  const std::pair<PlayerId, PlayerId> ids = std::minmax(a, b);
  const auto found = std::ranges::lower_bound(pairs, ids, {}, ids_of);
  if (found == pairs.end() || ids_of(*found) != ids) return std::nullopt;
  return a < b ? *found : found->reversed();
}

std::vector<PlayerId> Summary::shown_order() const {
  const std::vector<std::size_t> by_player = ranks();
  std::vector<PlayerId> shown = order;
  std::ranges::stable_sort(shown, {}, [&](PlayerId id) { return by_player[id]; });
  return shown;
}

std::vector<std::size_t> Summary::ranks() const {
  // Each player, or the one that stands for all that made its moves.
  std::vector<PlayerId> models(players.size());
  std::iota(models.begin(), models.end(), 0);
  for (const auto& [player, reference, same_games] : comparisons) {
    // Games without moves are all the same, whoever lost them.
    if (same_games && players[reference].forfeits == 0U && players[player].turns > 0U)
      models[player] = reference;
  }
  std::vector<std::size_t> alike(players.size());
  for (const PlayerId model : models) ++alike[model];
  std::vector<std::size_t> found(players.size());
  std::size_t next = 1;
  for (const PlayerId id : order) {
    std::size_t& rank = found[models[id]];
    if (rank == 0) rank = std::exchange(next, next + alike[models[id]]);
    found[id] = rank;
  }
  return found;
}

std::optional<PlayerId> Summary::champion() const {
  if (schedule != ScheduleKind::Knockout || encounters.empty()) return std::nullopt;
  const bool is_final =
      std::ranges::count(encounters, encounters.back().stage, &Encounter::stage) == 1;
  return is_final ? encounters.back().winner : std::nullopt;
}

void Summary::widen(double factor) {
  for (PairSummary& pair : pairs) {
    auto& [score, low, high, los] = pair.estimate;
    low = std::max(0.0, score - (factor * (score - low)));
    high = std::min(1.0, score + (factor * (high - score)));
  }
  for (PlayerSummary& player : players) {
    if (auto& margin = player.rating.margin) *margin *= factor;
  }
  for (Neighbours& each : neighbours) each.gap.margin *= factor;
}

std::optional<double> Summary::boards_ratio(const Comparison& comparison) const {
  const auto own = players[comparison.player].boards_a_move();
  const auto reference = players[comparison.reference].boards_a_move();
  return own && reference && *reference > 0 ? std::optional(*own / *reference) : std::nullopt;
}

PairSummary summarise(const Meeting& meeting, const Wdl& results) {
  return {.a = meeting.a,
          .b = meeting.b,
          .results = results,
          .estimate = meeting.sample.estimate(),
          .rounds = static_cast<Count>(meeting.sample.rounds()),
          .fresh_rounds = static_cast<Count>(meeting.sample.fresh_rounds())};
}

Summary summarise(const Manifest& manifest, const Tally& tally) {
  Summary summary{.game = manifest.game->about.name,
                  .title = manifest.game->title(manifest.rules),
                  .games = tally.games,
                  .signature = tally.signature,
                  .anchor = manifest.anchor,
                  .anchor_elo = manifest.anchor_elo,
                  .seats = manifest.seats(),
                  .schedule = manifest.kind};
  for (PlayerId id = 0; id < manifest.players.size(); ++id) {
    summary.players.push_back(summarise(manifest.players[id], tally.players[id], manifest.seats()));
  }
  std::vector<Meeting> meetings;
  for (const PairTally& each : tally.pairs) {
    const auto& [a, b, sample] = each.meeting;
    if (const Sample rated = sample.without(each.blank); rated.fresh_rounds() > 0)
      meetings.push_back({.a = a, .b = b, .sample = rated});
    PairSummary& pair = summary.pairs.emplace_back(
        summarise({.a = a, .b = b, .sample = sample.discounting(each.blank)}, each.results));
    pair.blank_rounds = static_cast<Count>(each.blank.rounds());
    pair.unplayed = each.unplayed;
    if (manifest.games_per_match(manifest.seats()) == 2) pair.pentanomial = each.pentanomial;
    pair.distinct_games = each.distinct.size();
    pair.distinct_is_lower_bound = each.distinct.overflowed();
    pair.mirrored_rounds = each.mirrored_rounds;
  }
  std::ranges::sort(summary.pairs, {}, ids_of);
  for (const Sample& seat : tally.seats) {
    if (seat.games() > 0)
      summary.seat_scores.push_back(tally.statistics == Statistics::First ? seat.estimate()
                                                                          : seat.pooled_estimate());
  }
  add_ratings(meetings, tally.scatter, summary, manifest.games_per_match(manifest.seats()),
              tally.statistics);
  if (manifest.has_matches()) summary.comparisons = compare_alike(tally, summary);
  for (const auto& [name, spec, cause] : manifest.dropouts) {
    summary.players.push_back({.name = name,
                               .spec = spec,
                               .forfeits = 0,
                               .unplayed = 0,
                               .first_forfeit = "it cannot start: " + cause,
                               .is_disqualified = true});
  }
  return summary;
}

void add_ratings(const std::vector<Meeting>& meetings, const RoundScatter& shared, Summary& summary,
                 Seat games_a_round, Statistics statistics) {
  const Ratings ratings =
      fit_ratings(summary.players.size(), meetings, shared, summary.anchor,
                  is_staged(summary.schedule) ? Shrinkage::On : Shrinkage::Off,
                  statistics == Statistics::First ? Exactness::Always : Exactness::WhileQuick);
  for (PlayerId id = 0; id < summary.players.size(); ++id) {
    Rating& rating = summary.players[id].rating = ratings.players[id];
    if (summary.anchor && rating.group == ratings.players[*summary.anchor].group)
      rating.elo += summary.anchor_elo;
  }
  summary.order = ratings.order;
  summary.cycles = significant_cycles(summary.players.size(), meetings);

  double games_a_pairing = 0;
  for (const Meeting& meeting : meetings) {
    games_a_pairing += meeting.sample.fresh_rounds() * static_cast<double>(games_a_round) /
                       static_cast<double>(meetings.size());
  }
  for (const Gap& gap : ratings.gaps) {
    summary.neighbours.push_back(
        {.gap = gap, .more_games = games_to_separate(gap, games_a_pairing, statistics)});
  }
}

}  // namespace roundrobin
