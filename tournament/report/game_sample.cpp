#include "tournament/report/game_sample.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/text/json.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kMostPairsInSample = 20'000;

/// The page can turn discs, so an Othello game needs a tenth of the room that its boards would.
bool page_has_rules(const Manifest& manifest) { return manifest.game->about.name == "othello"; }

/// A move as its seat, its text, and the new state: how much of the old one's front and back it
/// keeps, and what goes between. One list for all moves is much quicker than one for each.
void add_step(const std::string& before, const Frame& frame, Json::array_t& steps) {
  const std::string& after = frame.picture;
  std::size_t front = 0;
  std::size_t back = 0;
  // The page counts characters, which are bytes only in ASCII.
  const auto is_kept = [&](std::size_t from, std::size_t to) {
    return front + back < std::min(before.size(), after.size()) && before[from] == after[to] &&
           static_cast<unsigned char>(after[to]) < 0x80;
  };
  while (is_kept(front, front)) ++front;
  while (is_kept(before.size() - back - 1, after.size() - back - 1)) ++back;
  steps.emplace_back(frame.seat);
  steps.emplace_back(trim(frame.move));
  steps.emplace_back(front);
  steps.emplace_back(back);
  steps.emplace_back(after.substr(front, after.size() - front - back));
}

void add_play(const Manifest& manifest, const Record& record, Json& game) {
  if (page_has_rules(manifest) && record.pictures.empty()) {
    if (!record.start.empty()) game["start"] = record.start;
    game["moves"] = record.moves;
    return;
  }
  const std::vector<Frame> frames = in_context(
      [&] { return fmt::format("game {}", record.fixture.id); },
      [&] { return manifest.game->frames(manifest.rules, record, Colour::Off, Frames::States); });
  game["start"] = frames.front().picture;
  Json::array_t steps;
  steps.reserve(5 * frames.size());
  for (std::size_t ply = 1; ply < frames.size(); ++ply)
    add_step(frames[ply - 1].picture, frames[ply], steps);
  game["steps"] = std::move(steps);
}

/// By ply: null if it was not judged, its score alone if it lost nothing, and otherwise also the
/// best score and move.
void add_judged(const std::vector<JudgedMove>& moves, Json& game) {
  for (const JudgedMove& move : moves)
    game["judged"][move.ply] = move.score == move.best_score
                                   ? Json(move.score)
                                   : Json{move.score, move.best_score, move.best_move};
  const auto exact = std::ranges::find(moves, false, &JudgedMove::is_estimate);
  if (exact != moves.end()) game["exactFrom"] = exact->ply;
}

Json game_json(const Manifest& manifest, const Record& record, const JudgedGames& judged) {
  Json game = {{"id", record.fixture.id}, {"opening", record.opening_plies}};
  for (Seat seat = 0; seat < record.fixture.seats; ++seat)
    game["seats"].push_back(
        {record.fixture.players[seat], record.score[seat], record.places[seat]});
  add_play(manifest, record, game);
  if (const auto found = judged.find(record.fixture.id); found != judged.end())
    add_judged(found->second, game);
  for (const std::vector<Forfeit>* exits : {&record.forfeits, &record.resignations}) {
    for (const Forfeit& each : *exits)
      game["exits"].push_back({{"seat", each.seat},
                               {"ply", each.ply},
                               {"kind", each.kind()},
                               {"cause", fmt::format("{:.300}", printable(each.cause))},
                               {"reply", fmt::format("{:.100}", printable(each.details.reply))}});
  }
  if (std::ranges::any_of(record.notes,
                          [](const MoveNote& each) { return each.value.has_value(); })) {
    for (const MoveNote& note : record.notes) game["values"].push_back(or_null(note.value));
  }
  return game;
}

Json field_json(const Manifest& manifest, const std::vector<PairSummary>& pairs,
                const std::vector<Blunder>& blunders) {
  Json field = {{"game", manifest.game->about.name},
                {"players", manifest.names()},
                {"pairs", Json::array()},
                {"blunders", Json::array()}};
  for (Seat seat = 0; seat < manifest.seats(); ++seat)
    field["seats"].push_back(manifest.game->about.seat_label(seat));
  for (const PairSummary& pair : pairs) {
    if (pairs.size() > kMostPairsInSample) break;
    const auto& [score, low, high, los] = pair.estimate;
    field["pairs"].push_back({pair.a, pair.b, pair.results.wins, pair.results.draws,
                              pair.results.losses, in_percent(score, 1), in_percent(low, 1),
                              in_percent(high, 1)});
  }
  for (const Blunder& each : blunders)
    field["blunders"].push_back({{"game", each.game},
                                 {"ply", each.ply},
                                 {"score", each.score},
                                 {"best", each.best_move},
                                 {"bestScore", each.best_score}});
  return field;
}

std::string script_safe(const Json& json) { return replaced(one_line(json), "<", "\\u003c"); }

}  // namespace

std::size_t sample_size(const Manifest& manifest) {
  return page_has_rules(manifest) && !manifest.record_moves ? 18'000 : 3000;
}

GameSample game_sample(const Manifest& manifest, const std::vector<Survey::Sampled>& sample,
                       const std::vector<PairSummary>& pairs, const std::vector<Blunder>& blunders,
                       const JudgedGames& judged) {
  Json field = field_json(manifest, pairs, blunders);
  if (page_has_rules(manifest) && !sample.empty()) field["squares"] = sample[0].record.final.size();
  GameSample made{.field = script_safe(field)};
  std::vector<const Survey::Sampled*> wanted;
  wanted.reserve(sample.size());
  for (const Survey::Sampled& each : sample) wanted.push_back(&each);
  std::ranges::stable_sort(wanted, {}, &Survey::Sampled::rank);
  for (std::size_t bytes = 0; const Survey::Sampled* each : wanted) {
    if (bytes > kMostBytesOfPage) break;
    bytes += made.games.emplace_back(script_safe(game_json(manifest, each->record, judged))).size();
  }
  return made;
}

}  // namespace roundrobin
