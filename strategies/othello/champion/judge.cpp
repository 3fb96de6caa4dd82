#include "strategies/othello/champion/judge.hpp"

#include <algorithm>
#include <cmath>

#include "engine/othello/notation.hpp"
#include "engine/othello/othello.hpp"
#include "strategies/othello/champion/engine.hpp"
#include "strategies/othello/expert/judge.hpp"

namespace roundrobin::othello {
namespace {

constexpr Depth kJudgesDepth = 6;

/// In the champion's units, for the side that made the move.
Score value_after(Position position, Square move, ChampionMemory& memory) {
  const Position next = position.after(move);
  const ChampionPlan plan{.depth = kJudgesDepth - 1};
  if (next.legal_moves() != 0) return -think(next, plan, memory).value;
  if (next.passed().legal_moves() != 0) return think(next.passed(), plan, memory).value;
  return -kFineDisc * solve(next).value;
}

Score in_discs(Score value) { return static_cast<Score>(std::lround(value / double{kFineDisc})); }

}  // namespace

std::vector<Judgement> judge_whole_game(const Opening& play, int horizon) {
  std::vector<Judgement> judgements;
  const ChampionPlan plan{.depth = kJudgesDepth};
  ChampionMemory memory(kUsualTable, plan);
  Othello game({}, play.start);
  std::string transcript;
  for (std::string_view rest = play.moves; !rest.empty() && game.view().remaining() > horizon;) {
    const View before = game.view();
    const Square move = Othello::read_move(rest);
    const std::size_t ply = transcript.size() / 2;
    game.play(move, transcript);
    if (std::has_single_bit(before.legal)) continue;

    // Both moves are valued at one horizon. The next position's own search looks a ply further,
    // and the difference would count as a loss.
    SearchResult best = think(before.position, plan, memory);
    const Score value = move == best.move ? best.value : value_after(before.position, move, memory);
    if (value >= best.value) best = {.move = move, .value = value};
    judgements.push_back({.seat = static_cast<Seat>(before.side),
                          .ply = ply,
                          .position = position_text(before),
                          .move = to_text(move),
                          .score = in_discs(value),
                          .best_move = to_text(best.move),
                          .best_score = in_discs(best.value),
                          .is_estimate = true});
  }
  std::ranges::move(judge(play, horizon), std::back_inserter(judgements));
  return judgements;
}

}  // namespace roundrobin::othello
