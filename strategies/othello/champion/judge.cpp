#include "strategies/othello/champion/judge.hpp"

#include <algorithm>
#include <cmath>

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
  const std::vector<PlayedMove> moves = played_moves(play);
  for (const PlayedMove& played : moves) {
    const Position position = played.before.position;
    if (position.empties() <= horizon || played.was_forced()) continue;
    // Both moves are valued at one horizon. The next position's own search looks a ply further,
    // and the difference would count as a loss.
    SearchResult best = think(position, plan, memory);
    const Score value =
        played.move == best.move ? best.value : value_after(position, played.move, memory);
    if (value >= best.value) best = {.move = played.move, .value = value};
    judgements.push_back(played.judged(in_discs(value), best.move, in_discs(best.value)));
    judgements.back().is_estimate = true;
  }
  std::ranges::move(judge_exactly(moves, horizon), std::back_inserter(judgements));
  return judgements;
}

}  // namespace roundrobin::othello
